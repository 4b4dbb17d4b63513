#pragma once

#include "render/invalidation/descendant_list.h"
#include "render/invalidation/tracking_context.h"
#include "scene/card_state.h"

namespace tiltcard::render {

// Whether a flat card looks different when its face is rasterized. Godot has no signal for any property that this
// depends on, so each card on screen is polled in every frame. `descendants` must be up to date.
bool needs_group(const scene::CardState& card, const DescendantList& descendants, TrackingContext& context);

} // namespace tiltcard::render
