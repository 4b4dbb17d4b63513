#pragma once

// Predicts the engine's pick in a subtree. Every `point` is in the coordinates of the parent of `item`.

#include "binding/engine.h"

namespace tiltcard::input {

// The engine's Control::has_point(), which it does not bind. It calls a script's _has_point().
bool has_point(const binding::Control& control, vec2 local);

enum class CardHandling : std::uint8_t {
	skip,         // A card and its face are never hit.
	use_hit_test, // A card is hit if the last hit test found a Control on it, wherever `point` is.
};

// Returns the Control at or below `item` that the engine would pick, the card that contains it, or null.
binding::CanvasItem find_control_at(const binding::CanvasItem& item, vec2 point, CardHandling card_handling);

// The same for a whole viewport, where `point` is in the viewport's coordinates. It visits every node.
binding::CanvasItem find_control_in_viewport(const binding::Viewport& viewport, vec2 point);

// Whether any Control at or below `item` that takes the mouse has `point` in its rectangle. It runs no user code.
bool may_be_hit(const binding::CanvasItem& item, vec2 point);
// Whether the engine's pick may run a script's _has_point() at or below `item`.
bool has_scripted_pick(const binding::CanvasItem& item);

} // namespace tiltcard::input
