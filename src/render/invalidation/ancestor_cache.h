#pragma once

#include "binding/engine.h"

#include <array>

namespace tiltcard::render {

// What a canvas item passes to its children, read once a frame for all the cards below it.
class AncestorCache {
public:
	struct InheritedState {
		Color modulate = Color::white();
		bool has_z_offset = false;
		bool has_visual_offset = false; // It is not drawn where its transform says.
	};

	// Discards what was read.
	void begin_frame() { ++frame_number; }
	// `item` may be null.
	InheritedState get_state(const binding::CanvasItem& item);

private:
	struct Entry {
		binding::CanvasItem item;
		InheritedState state;
		std::uint32_t frame_number = 0;
	};

	// Cards share ancestors, so a small direct-mapped cache answers nearly every call.
	std::array<Entry, 61> entries;
	std::uint32_t frame_number = 0;
};

} // namespace tiltcard::render
