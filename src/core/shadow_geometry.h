#pragma once

#include "core/pose.h"

namespace tiltcard {

// The shadow of a card in a pose. Lengths are in the card's pixels.
struct ShadowGeometry {
	// `body` is the rectangle of the image that casts it. `basis`, if any, maps the card's pixels to those of `body`,
	// and the result is then in those too.
	static ShadowGeometry create(const Pose& pose, const Rect& body, const std::optional<mat2>& basis, vec2 offset,
	                             float blur_at_rest);

	Homography plane;
	Rect shape;
	vec2 blur{};
};

// A shadow as the quad of a face sees it, so that one quad can draw both.
struct ShadowOverlay {
	// Both arguments map a unit square to the node's pixels. Returns nothing if the shadow is too far from the face,
	// or either is too near to edge-on.
	static std::optional<ShadowOverlay> create(const mat3& face, const mat3& shadow);

	mat3 to_shadow{}; // From the face's unit square to the shadow's.
	vec4 margins{};   // How far the shadow extends past the face's unit square: left, top, right and bottom.
};

} // namespace tiltcard
