#pragma once

#include "core/homography.h"

#include <cstdint>

namespace tiltcard {

enum class Side : std::uint8_t { front, back };
enum class FlipAxis : std::uint8_t { vertical, horizontal };

// The rotation, height and scale that a Pose is built from.
struct PoseParameters {
	vec2 tilt_degrees{};
	float roll_degrees = 0;
	float height = 0; // Pixels toward the viewer.
	float scale = 1;
	float turn = 0; // 0 is face up, 1 face down.
	FlipAxis flip_axis = FlipAxis::vertical;

	// Whether the card lies exactly where its node does, on either side.
	bool is_flat() const {
		return tilt_degrees == vec2(0) && roll_degrees == 0 && height == 0 && scale == 1 && (turn == 0 || turn == 1);
	}

	bool operator==(const PoseParameters&) const = default;
};

// How the space above a node is seen. Y points down and z away from the viewer.
struct Camera {
	Homography table;     // The plane z = 0.
	vec3 sink{};          // What each pixel of z adds to a homogeneous point.
	float distance{};     // In the node's pixels.
	bool is_level = true; // Whether the table is drawn where it lies.

	static Camera above(vec2 center, float distance) { return {{}, vec3(center, 1) / distance, distance}; }

	// The camera of a node that `to_outer` places in this camera's space.
	Camera to_local_space(const Affine& to_outer) const;

	vec3 direction(vec3 along) const {
		const mat3& flat = table.homography();
		return flat[0] * along.x + flat[1] * along.y + sink * along.z;
	}
	vec3 point(vec3 at) const { return direction(at) + table.homography()[2]; }

	bool operator==(const Camera&) const = default;
};

// A card in space. Points of the card are those of the side that shows, so a back is never mirrored.
class Pose {
public:
	// With a camera of its own, `camera_distance` card heights above its centre.
	Pose(const Rect& card, const PoseParameters& parameters, float camera_distance);
	Pose(const Rect& card, const PoseParameters& parameters, const Camera& shared_camera);

	const Rect& card() const { return rect; }
	Side side() const { return shown_side; }
	// Whether the card is drawn exactly where its node lies.
	bool is_flat() const { return is_identity; }
	// Points to the nearer side of the card. Its length is the sine of the tilt.
	vec2 lean() const { return -vec2(axes[0].z, axes[1].z) / scale; }
	float camera_distance() const { return camera.distance / rect.size.y; }
	float height() const { return -origin.z; }

	// How many times larger than its node the centre of the card is drawn, foreshortening aside.
	float get_magnification() const { return scale / glm::max(camera.point(origin).z, 0.1F); }
	const Homography& face() const { return face_plane; }
	// The plane `depth` pixels above the face, scaled so that at rest it is drawn where it was placed.
	Homography layer(float depth) const;
	// The plane `depth` pixels under the face.
	Homography get_slice(float depth) const;
	// Maps the points of a layer to the points of the face that are drawn at the same place.
	Affine get_transform_to_face(const Homography& parallel) const;
	// What that depth adds to a homogeneous point of the face.
	vec3 get_depth_offset(float depth) const { return camera.direction(axes[2] * depth); }
	// Where the card's shadow falls: `offset` away at rest, and further for what is higher.
	Homography shadow(vec2 offset) const;

	// The camera of cards that lie on this one.
	Camera to_camera() const;

private:
	void set_axes(const PoseParameters& parameters);
	void select_visible_side();
	// How much nearer than the centre the nearest corner is.
	float get_depth_extent() const { return 0.5F * glm::dot(glm::abs(vec2(axes[0].z, axes[1].z)), rect.size); }
	Homography make_homography(vec3 across, vec3 down, vec3 center) const;

	Rect rect;
	Camera camera;
	mat3 axes{}; // Right, down and into the card, each `scale` long.
	vec3 origin{};
	float scale = 1;
	Side shown_side = Side::front;
	bool is_identity = false;
	Homography face_plane;
};

} // namespace tiltcard
