#pragma once

// Values derived from a CardState. None of these functions runs user code.

#include "scene/card_state.h"

namespace tiltcard::scene {

// The card's properties, plus its motion.
PoseParameters get_pose_parameters(const CardState& card);
// The reference is valid until the card or its stage next changes.
const Pose& get_pose(const CardState& card);
// For the render step, which has checked the transforms of the cards on stages, so that they are not read again.
inline const Pose& get_rendered_pose(const CardState& card) {
	return card.cached_pose ? *card.cached_pose : get_pose(card);
}
// The pose that the card would return to with no input.
Pose get_resting_pose(const CardState& card);
// The plane in which the card is laid out: the identity, or the table of its stage.
Homography get_layout_plane(const CardState& card);
// A cheap, conservative rectangle around the card and its children, both flat and as drawn.
Rect get_pick_bounds(const CardState& card);

const ChildSummary& get_child_summary(const CardState& card);
inline bool has_children(const CardState& card) {
	return get_child_summary(card).has_any();
}
// The side whose content is drawn. A card with no back shows its front on both sides.
Side get_content_side(const CardState& card);
CardTexture get_texture(const CardState& card, Side side);

// Whether anything of the card is drawn.
inline bool is_drawn(const CardState& card) {
	return card.is_visible && (card.finishes.empty() || !card.is_fully_dissolved());
}

// Sets the flat rectangle. Returns whether it changed, in which case the card is dirty.
bool set_rect(CardState& card, const Rect& rect);

// Whether `card` is `inner` or a card around it. `inner` may be null.
bool is_ancestor_or_self(const CardState& card, const CardState* inner);

} // namespace tiltcard::scene
