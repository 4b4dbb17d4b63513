#include "core/pose.h"

#include "generators.h"

#include <glm/trigonometric.hpp>

namespace tiltcard {
namespace {

vec2 documented_projection(vec2 point, const Rect& card, vec2 degrees, float camera_distance) {
	const vec2 p = point - card.center();
	const float a = glm::radians(degrees.x);
	const float b = glm::radians(degrees.y);
	const float z = -p.x * std::sin(a) + p.y * std::sin(b) * std::cos(a);
	const vec2 turned(p.x * std::cos(a) + p.y * std::sin(a) * std::sin(b), p.y * std::cos(b));
	return card.center() + turned / (1 + z / (camera_distance * card.size.y));
}

bool is_near(vec2 first, vec2 second, float tolerance = 0.05F) {
	return glm::distance(first, second) <= tolerance;
}

bool is_mirrored(const Pose& pose) {
	const vec2 center = pose.card().center();
	const vec2 origin = pose.face().project(center);
	return glm::determinant(mat2(pose.face().project(center + vec2(8, 0)) - origin,
	                             pose.face().project(center + vec2(0, 8)) - origin)) < 0;
}

PROPERTY(Pose, FollowsTheDocumentedFormula) {
	const Rect card = any_card();
	const vec2 degrees = any_vector(-85, 85);
	const float distance = any_between(1.5F, 10);
	const vec2 point = any_point_in(card);
	const Pose pose(card, {.tilt_degrees = degrees}, distance);
	RC_ASSERT(is_near(pose.face().project(point), documented_projection(point, card, degrees, distance)));
}

PROPERTY(Pose, PointsRoundTripOnEitherSideAndAnyLayer) {
	const Rect card = any_card();
	const PoseParameters parameters{.tilt_degrees =
	                                    any_vector(-60, 60) + 180.0F * vec2(any_whole(0, 1), any_whole(0, 1)),
	                                .roll_degrees = any_between(-30, 30),
	                                .height = any_between(-10, 10),
	                                .scale = any_between(0.5F, 1.3F)};
	const Homography plane = Pose(card, parameters, any_between(2, 10)).layer(any_between(-0.1F, 0.1F) * card.size.y);
	const vec2 point = any_point_in(card);
	RC_ASSERT(is_near(plane.unproject_clamped(plane.project(point)), point, 0.2F));
	RC_ASSERT(plane.covers(card.grown(0.2F), plane.project(point)));
}

PROPERTY(Pose, StaysBoundedAtAnyAngleAndCameraDistance) {
	const Rect card = any_card();
	const Pose pose(card, {.tilt_degrees = any_vector(-720, 720)}, any_between(0.05F, 1));
	const Rect limit = Rect{card.center(), {}}.grown(2.01F * glm::length(card.size));
	RC_ASSERT(limit.encloses(pose.face().bounds(card)));
	const vec2 point = pose.face().unproject_clamped(any_vector(-5000, 5000));
	RC_ASSERT(std::isfinite(point.x + point.y));
}

PROPERTY(Pose, ShowsTheBackPastNinetyDegreesAndNeverAMirror) {
	const vec2 degrees = any_vector(-360, 360);
	const float facing = std::cos(glm::radians(degrees.x)) * std::cos(glm::radians(degrees.y));
	RC_PRE(std::abs(facing) > 0.01F);
	const Pose pose(any_card(), {.tilt_degrees = degrees}, 2.5F);
	RC_ASSERT((pose.side() == Side::back) == (facing < 0));
	RC_ASSERT(!is_mirrored(pose));
}

PROPERTY(Pose, AFaceDownCardLeansAsAFaceUpOneDoes) {
	const Rect card = any_card();
	const vec2 degrees = any_vector(-40, 40);
	const auto axis = static_cast<FlipAxis>(any_whole(0, 1));
	const Pose up(card, {.tilt_degrees = degrees}, 2.5F);
	const Pose down(card, {.tilt_degrees = degrees, .turn = 1, .flip_axis = axis}, 2.5F);
	const vec2 point = any_point_in(card);
	RC_ASSERT(down.side() == Side::back);
	RC_ASSERT(is_near(up.face().project(point), down.face().project(point)));
	RC_ASSERT(is_near(up.lean(), down.lean(), 1e-4F));
}

PROPERTY(Pose, AtRestALayerIsWhereItWasPlaced) {
	const Rect card = any_card();
	const vec2 point = any_point_in(card);
	RC_ASSERT(is_near(Pose(card, {}, 2.5F).layer(any_between(-500, 500)).project(point), point));
}

PROPERTY(Pose, ALayerSlidesOverTheFaceWithoutPerspective) {
	const Rect card = any_card();
	const Pose pose(card, {.tilt_degrees = any_vector(-50, 50)}, 2.5F);
	const float depth = any_between(-0.2F, 0.2F) * card.size.y;
	const vec2 point = any_point_in(card);
	RC_ASSERT(is_near(pose.face().project(pose.get_transform_to_face(pose.layer(depth)) * point),
	                  pose.layer(depth).project(point), 0.2F));
}

TEST(Pose, ARaisedLayerMovesAwayFromTheNearEdge) {
	const Pose pose({{}, {200, 300}}, {.tilt_degrees = {30, 0}}, 2.5F);
	EXPECT_LT(pose.layer(40).project({100, 150}).x, 81);
	EXPECT_GT(pose.layer(-40).project({100, 150}).x, 118);
	EXPECT_NEAR(pose.lean().x, 0.5F, 1e-6F);
}

PROPERTY(Pose, ACardFlatOnATableIsDrawnAsThatPartOfTheTable) {
	const Pose table({{}, {1000, 600}}, {.tilt_degrees = any_vector(-50, 50)}, 1.5F);
	const float angle = any_between(-3, 3);
	const Affine placed{mat2(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)) *
	                        any_between(0.5F, 2),
	                    any_vector(200, 400)};
	const Rect card{{}, {60, 90}};
	const Pose pose(card, {}, table.to_camera().to_local_space(placed));
	const vec2 point = any_point_in(card);
	RC_ASSERT(is_near(placed * pose.face().project(point), table.face().project(placed * point)));
}

PROPERTY(Homography, WhatIsInFrontIsPartOfTheRectAndAheadOfTheCamera) {
	const Rect card = any_card();
	const Homography plane = Pose(card, {.tilt_degrees = any_vector(-85, 85)}, 0.3F).face();
	const Rect overhang = card.grown(any_between(0, 2000));
	const Rect front = plane.clip_to_near_plane(overhang);
	RC_ASSERT(front.has_area() && overhang.grown(0.1F).encloses(front));
	for (const vec2 corner : front.corners()) {
		RC_ASSERT((plane.homography() * vec3(corner, 1)).z > 0.09F);
	}
}

} // namespace
} // namespace tiltcard
