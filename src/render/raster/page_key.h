#pragma once

#include "binding/engine.h"

namespace tiltcard::render {

// Which regions can share a page.
struct PageKey {
	enum class Kind : std::uint8_t {
		packed,
		screen_aligned, // It is as large as the screen, and each region lies where its card does.
		exclusive,      // It has one region, so nothing in that can read another card.
	};

	Kind kind = Kind::packed;
	ivec2 screen_size{}; // For Kind::screen_aligned.
	// For Kind::exclusive: the canvas whose lights shade the region, and its layer. It may be null.
	binding::Rid lit_canvas;
	int canvas_layer = 0;

	bool operator==(const PageKey&) const = default;
};

struct RegionPlacement {
	PageKey key;
	ivec2 corner{}; // For Kind::screen_aligned.

	bool operator==(const RegionPlacement&) const = default;
};

} // namespace tiltcard::render
