#include "core/batch_sort.h"
#include "core/cache_policy.h"
#include "core/shadow_geometry.h"
#include "core/texel_grid.h"
#include "generators.h"

#include <set>

namespace tiltcard {
namespace {

int count_frames_until_due(CachePolicy& policy) {
	int frame_count = 1;
	while (!policy.count_uncached_frame()) {
		++frame_count;
	}
	return frame_count;
}

TEST(CachePolicy, RetriesLaterAfterEachRefusalUpToALimit) {
	CachePolicy policy;
	for (const int expected : {8, 32, 128, 256, 256}) {
		EXPECT_EQ(count_frames_until_due(policy), expected);
		EXPECT_FALSE(policy.count_cached_frame(CacheResult::refused, 0));
	}
}

TEST(CachePolicy, KeepsACacheThatIsReusedAsOftenAsItIsRedrawn) {
	CachePolicy policy;
	for (int frame = 0; frame < 100; ++frame) {
		EXPECT_TRUE(policy.count_cached_frame(frame % 2 == 0 ? CacheResult::redrawn : CacheResult::reused, 0));
	}
	for (int frame = 0; frame < CachePolicy::max_redraw_excess; ++frame) {
		EXPECT_TRUE(policy.count_cached_frame(CacheResult::redrawn, 0));
	}
	EXPECT_FALSE(policy.count_cached_frame(CacheResult::redrawn, 0));
}

PROPERTY(BatchSort, KeepsTheOrderOfItemsThatOverlap) {
	std::vector<BatchItem> items;
	for (int count = any_whole(1, 120); count > 0; --count) {
		items.push_back({static_cast<std::uint64_t>(any_whole(1, 4)), {any_vector(0, 500), any_vector(1, 150)}});
	}
	const std::vector<int> order = sort_into_batches(items);
	RC_ASSERT(std::set(order.begin(), order.end()).size() == items.size());
	for (std::size_t later = 0; later < order.size(); ++later) {
		for (std::size_t earlier = 0; earlier < later; ++earlier) {
			RC_ASSERT(order[earlier] < order[later] ||
			          !items[order[earlier]].bounds.intersection(items[order[later]].bounds).has_area());
		}
	}
}

TEST(BatchSort, BringsEqualKeysTogetherWhereNothingOverlaps) {
	const std::vector<BatchItem> items{
	    {1, {{0, 0}, {9, 9}}}, {2, {{10, 0}, {9, 9}}}, {1, {{20, 0}, {9, 9}}}, {2, {{30, 0}, {9, 9}}}};
	EXPECT_EQ(sort_into_batches(items), (std::vector{0, 2, 1, 3}));
}

PROPERTY(ShadowOverlay, FindsThePointOfTheShadowThatIsDrawnAtEachPointOfTheFace) {
	const Rect card{{}, {200, 280}};
	const Pose pose(card, {.tilt_degrees = any_vector(-25, 25)}, 2.5F);
	const mat3 face = pose.face().from_unit_square(card);
	const mat3 shadow = pose.shadow(any_vector(-10, 10)).from_unit_square(card.grown(10));
	const ShadowOverlay overlay = ShadowOverlay::create(face, shadow).value_or(ShadowOverlay());
	const vec2 point = any_vector(0, 1);
	const vec2 drawn = Homography(shadow).project(Homography(overlay.to_shadow).project(point));
	RC_ASSERT(glm::distance(drawn, Homography(face).project(point)) < 0.05F);
}

TEST(ShadowOverlay, RefusesAFaceThatIsEdgeOn) {
	const Rect card{{}, {200, 280}};
	const Pose pose(card, {.tilt_degrees = {89, 0}}, 2.5F);
	EXPECT_FALSE(ShadowOverlay::create(pose.face().from_unit_square(card), pose.shadow({0, 5}).from_unit_square(card)));
}

PROPERTY(TexelGrid, TexelsOfARotatedGridAreTheScreensPixels) {
	const Affine to_screen{mat2(any_vector(0.5F, 2), any_vector(0.5F, 2) * vec2(-1, 1)), any_vector(0, 900)};
	const std::optional<mat2> basis = TexelGrid::choose_basis(to_screen);
	const TexelGrid grid =
	    TexelGrid::create_covering(Affine::from_basis(basis) * Rect{{}, {100, 140}}, to_screen, 1, 4096, basis);
	const vec2 point = any_vector(0, 100);
	const vec2 offset = to_screen * point - grid.to_texels() * point;
	RC_ASSERT(get_max_component(offset - glm::round(offset)) < 0.01F);
}

} // namespace
} // namespace tiltcard
