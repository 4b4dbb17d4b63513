#pragma once

#include "core/quad_layout.h"

#include <span>
#include <string>

namespace tiltcard::render {

// One finish of a stack, as the shader's code needs it.
struct StackCodeEntry {
	std::size_t index = 0; // In the card's `finishes`.
	std::string declarations;
	MaskMode mask_mode = MaskMode::none;
};

// The prefix of the names that the finish at `index` declares, and of its mask's uniforms.
std::string get_name_prefix(std::size_t index);

// Returns code that defines tilt_finish_stack(), which applies `entries` in their order.
std::string make_stack_code(std::span<const StackCodeEntry> entries);

} // namespace tiltcard::render
