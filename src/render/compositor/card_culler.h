#pragma once

#include "render/compositor/visibility_notifier.h"
#include "render/raster/viewport_atlas.h"
#include "scene/card_state.h"

namespace tiltcard::render {

// Whether a view of the scene tree contains any of `bounds`, which is in the card's pixels.
// `to_screen` maps those to the pixels of the card's own viewport.
bool is_in_any_view(const scene::CardState& card, const Rect& bounds, const Affine& to_screen,
                    const ViewportAtlas& atlas);

// Covers the cases that is_in_any_view() cannot know of, such as parallax repeats, by asking the engine's culling.
class OffScreenDetector {
public:
	// Call it in each frame in which no view contains the card. Returns whether the card is to be drawn, and may
	// set `needs_another_frame`. `item` is the card's canvas item or its stand-in: call reset() when that changes.
	bool update(scene::CardState& card, binding::Rid item, const Rect& bounds, bool& needs_another_frame);
	void reset(scene::CardState& card);

private:
	std::unique_ptr<VisibilityNotifier> notifier;
};

} // namespace tiltcard::render
