#pragma once

#include "core/pose.h"

namespace tiltcard {

// The plane and side of a child of a card. A child that is no TiltLayer has the defaults.
struct Layer {
	float depth = 0; // Pixels above the face.
	Side side = Side::front;
	Rect window; // On the face. One with no area clips nothing.

	bool is_coplanar() const { return depth == 0 && !window.has_area(); }
	bool operator==(const Layer&) const = default;
};

} // namespace tiltcard
