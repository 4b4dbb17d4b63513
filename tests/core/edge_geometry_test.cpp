#include "core/edge_geometry.h"

#include "core/pose.h"
#include "generators.h"

namespace tiltcard {
namespace {

PROPERTY(EdgeGeometry, ItsSideAndMarginCoverTheWholeCardAtAnyAngle) {
	const Rect card = any_card();
	const vec2 degrees = any_whole(0, 3) == 0 ? vec2(90, any_between(-20, 20)) : any_vector(-180, 180);
	const Pose pose(card, {.tilt_degrees = degrees}, any_between(2, 10));
	const float thickness = any_between(0.01F, 0.2F) * card.size.y;
	const EdgeGeometry slab(pose.face().from_unit_square(card), pose.get_depth_offset(thickness));
	const Rect quad = Rect{{}, vec2(1)}.grown(slab.margin + 0.01F);
	const vec2 drawn = pose.get_slice(any_between(0, 1) * thickness).project(any_point_in(card));
	RC_ASSERT(Homography(slab.side).covers(quad, drawn));
	RC_ASSERT(slab.margin.x < 1 && slab.margin.y < 1);
}

TEST(EdgeGeometry, TheEyeOfAFlatCardIsStraightAboveIt) {
	const Rect card{{10, 20}, {100, 200}};
	const Pose pose(card, {}, 2);
	const EdgeGeometry slab(pose.face().from_unit_square(card), pose.get_depth_offset(8));
	EXPECT_LT(glm::distance(slab.eye, vec3(0, 0, -50.5F)), 1e-3F);
}

} // namespace
} // namespace tiltcard
