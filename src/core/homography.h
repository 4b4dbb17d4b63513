#pragma once

#include "core/geometry.h"

#include <optional>

namespace tiltcard {

// A flat surface seen in perspective: a map from its points to where they are drawn.
class Homography {
public:
	Homography() = default;
	explicit Homography(const mat3& homography) : matrix(homography) {}

	const mat3& homography() const { return matrix; }

	vec2 project(vec2 point) const {
		const vec3 drawn = matrix * vec3(point, 1);
		return vec2(drawn) / glm::max(drawn.z, min_depth);
	}

	// The point that is drawn at `drawn`. There is none past the horizon, or edge-on.
	std::optional<vec2> unproject(vec2 drawn) const;
	// Always finite: past the horizon, it is a point far out in that direction.
	vec2 unproject_clamped(vec2 drawn) const;

	// How far across the plane one drawn pixel reaches, on each axis, near `point`.
	vec2 get_pixel_footprint(vec2 point) const;

	bool covers(const Rect& rect, vec2 drawn) const;
	Rect bounds(const Rect& rect) const;

	// `rect`, shrunk until none of it is at or behind the camera.
	Rect clip_to_near_plane(const Rect& rect) const;
	// Returns the bounds of the part of `rect` that is drawn inside `view`.
	Rect crop_to_view(const Rect& rect, const Rect& view) const;
	// The map from the unit square to where `rect` is drawn.
	mat3 from_unit_square(const Rect& rect) const {
		return {matrix[0] * rect.size.x, matrix[1] * rect.size.y, matrix * vec3(rect.position, 1)};
	}

	Homography after(const Affine& first) const { return Homography(matrix * first.homogeneous()); }

	bool operator==(const Homography&) const = default;

private:
	// In camera distances: nothing is drawn more than ten times its size.
	static constexpr float min_depth = 0.1F;

	mat3 matrix{1.0F};
};

} // namespace tiltcard
