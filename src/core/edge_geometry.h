#pragma once

#include "core/homography.h"

namespace tiltcard {

// A card with a thickness, as a cube from -0.5 to 0.5: x across the card, y down it, and z into it.
// shaders/edge.gdshaderinc follows each pixel's ray into that cube.
struct EdgeGeometry {
	// `face` maps the unit square to where the face is drawn, and `through` is what the thickness adds to a point.
	EdgeGeometry(const mat3& face, vec3 through);

	vec3 eye{};
	// The cube's side that the eye is furthest from. Unlike the face, it is never seen edge-on.
	mat3 side{};
	// How far past that side's unit square the rest of the cube is drawn.
	vec2 margin{};
};

} // namespace tiltcard
