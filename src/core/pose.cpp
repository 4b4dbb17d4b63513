#include "core/pose.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>

namespace tiltcard {

namespace {

// A camera backs away before a corner comes nearer than this share of its distance.
constexpr float min_corner_depth = 0.25F;
// How far a shadow moves for each pixel of height: the light is above and left of the viewer.
constexpr vec2 shadow_slant{0.2F, 0.45F};

mat3 tilt_rotation(vec2 radians) {
	const float sin_a = std::sin(radians.x);
	const float cos_a = std::cos(radians.x);
	const float sin_b = std::sin(radians.y);
	const float cos_b = std::cos(radians.y);
	return {vec3(cos_a, 0, -sin_a), vec3(sin_a * sin_b, cos_b, cos_a * sin_b),
	        vec3(sin_a * cos_b, -sin_b, cos_a * cos_b)};
}

mat3 flip_rotation(float turn, FlipAxis axis) {
	const vec2 about = axis == FlipAxis::vertical ? vec2(1, 0) : vec2(0, 1);
	// sin(pi) is not zero in floats, and a face-down card must lie exactly flat.
	return turn == 1 ? mat3(1 - 2 * about.x, 0, 0, 0, 1 - 2 * about.y, 0, 0, 0, -1)
	                 : tilt_rotation(about * turn * std::numbers::pi_v<float>);
}

mat3 roll_rotation(float radians) {
	const float sine = std::sin(radians);
	const float cosine = std::cos(radians);
	return {cosine, sine, 0, -sine, cosine, 0, 0, 0, 1};
}

} // namespace

Camera Camera::to_local_space(const Affine& to_outer) const {
	const float outer_pixels = std::sqrt(std::abs(glm::determinant(to_outer.basis)));
	const mat3 to_local = to_outer.inverse().homogeneous();
	return {Homography(to_local * table.homography()).after(to_outer), to_local * sink * outer_pixels,
	        distance / outer_pixels, is_level};
}

// Flattened, its steps pass their matrices in registers. It runs for every moving card on every frame.
[[gnu::flatten]] Pose::Pose(const Rect& card, const PoseParameters& parameters, float camera_distance) : rect(card) {
	set_axes(parameters);
	const float nearest = parameters.height + get_depth_extent();
	// The floor is for a card with no size yet.
	const float distance = std::max({camera_distance * card.size.y, nearest / (1 - min_corner_depth), 1e-3F});
	camera = Camera::above(card.center(), distance);
	select_visible_side();
}

Pose::Pose(const Rect& card, const PoseParameters& parameters, const Camera& shared_camera)
    : rect(card), camera(shared_camera) {
	set_axes(parameters);
	select_visible_side();
}

void Pose::set_axes(const PoseParameters& parameters) {
	axes = tilt_rotation(glm::radians(parameters.tilt_degrees));
	if (parameters.turn != 0) {
		axes *= flip_rotation(parameters.turn, parameters.flip_axis);
	}
	if (parameters.roll_degrees != 0) {
		axes = roll_rotation(glm::radians(parameters.roll_degrees)) * axes;
	}
	is_identity = parameters.is_flat() && camera.is_level;
	scale = parameters.scale;
	axes *= scale;
	origin = vec3(rect.center(), -parameters.height);
}

void Pose::select_visible_side() {
	vec3 across = camera.direction(axes[0]);
	vec3 down = camera.direction(axes[1]);
	const vec3 center = camera.point(origin);
	const vec2 drawn_across = vec2(across) * center.z - vec2(center) * across.z;
	const vec2 drawn_down = vec2(down) * center.z - vec2(center) * down.z;
	if (drawn_across.x * drawn_down.y < drawn_across.y * drawn_down.x) {
		shown_side = Side::back;
		// Reversing the axis that turned over keeps the back upright, whichever way the card went.
		const int turned = axes[0].x < axes[1].y ? 0 : 1;
		axes[turned] *= -1;
		axes[2] *= -1;
		(turned == 0 ? across : down) *= -1;
	}
	face_plane = Homography(mat3(across, down, center - across * rect.center().x - down * rect.center().y));
}

Homography Pose::make_homography(vec3 across, vec3 down, vec3 center) const {
	const vec3 corner = center - across * rect.center().x - down * rect.center().y;
	return Homography(mat3(camera.direction(across), camera.direction(down), camera.point(corner)));
}

Homography Pose::layer(float depth) const {
	if (depth == 0) {
		return face_plane;
	}
	const float rise = std::min(depth, 0.5F * camera.distance);
	const float shrink = 1 - rise / camera.distance;
	return make_homography(axes[0] * shrink, axes[1] * shrink, origin - axes[2] * rise);
}

Affine Pose::get_transform_to_face(const Homography& parallel) const {
	// Parallel planes seen from one eye differ by a scale and a shift, with no perspective left.
	const glm::dmat3 map = glm::inverse(glm::dmat3(face_plane.homography())) * glm::dmat3(parallel.homography());
	return Affine::scaled(vec2(glm::dvec2(map[0].x, map[1].y) / map[2].z), vec2(glm::dvec2(map[2]) / map[2].z));
}

Homography Pose::get_slice(float depth) const {
	return make_homography(axes[0], axes[1], origin + axes[2] * depth);
}

Homography Pose::shadow(vec2 offset) const {
	// A corner that would sink through the table takes the table down with it.
	const float table = std::max(origin.z + get_depth_extent(), 0.0F);
	const auto cast = [](vec3 along) { return vec3(vec2(along) - along.z * shadow_slant, 0); };
	return make_homography(cast(axes[0]), cast(axes[1]), cast(origin - vec3(0, 0, table)) + vec3(offset, table));
}

Camera Pose::to_camera() const {
	return {face_plane, get_depth_offset(1), camera.distance, is_identity};
}

} // namespace tiltcard
