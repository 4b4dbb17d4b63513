#pragma once

// Maps points of a viewport onto the faces of cards.

#include "scene/card_geometry.h"

namespace tiltcard::input {

// Returns the card that `item` is, or is part of, or null.
scene::CardState* find_card(binding::CanvasItem item);
// Returns the innermost card whose face contains `item`, or null. `item` may be null.
inline scene::CardState* find_enclosing_card(const binding::CanvasItem& item) {
	return item ? find_card(binding::get_parent_item(item)) : nullptr;
}

// Returns the layer of `card` that its descendant `item` is on.
const Layer& find_layer(const scene::CardState& card, binding::CanvasItem item);
// Returns the outermost card that has `item` on its hidden side, or null.
scene::CardState* find_hiding_card(const binding::CanvasItem& item);

// Returns the point of `layer` that is drawn at `local`, which is in the card's pixels. There is none on the
// hidden side, outside the layer's window, or outside the card's clip.
std::optional<vec2> unproject_to_visible_layer(const scene::CardState& card, const Layer& layer, vec2 local);

// Returns a point of the viewport in the pixels of `item`, through `outer`, which is the card that encloses `item`,
// and the cards around that. Windows and clips are ignored, so that a drag can continue outside them.
vec2 to_item_point(const binding::CanvasItem& item, const scene::CardState* outer, vec2 point);
// Whether a hidden side or a window of the cards around `item` hides it at `point` of the viewport.
bool is_hidden_at(const binding::CanvasItem& item, const scene::CardState* outer, vec2 point);

inline vec2 to_local_point(const scene::CardState& card, vec2 point) {
	return to_item_point(card.node, card.outer, point);
}

// The inverse of to_item_point(): returns where `local` is drawn in the viewport.
vec2 to_viewport_point(const binding::CanvasItem& item, vec2 local);

// Whether the clip of an ancestor excludes `local`, which is in the card's pixels.
bool is_clipped_by_ancestor(const scene::CardState& card, vec2 local);

} // namespace tiltcard::input
