#include "core/depth_order.h"
#include "core/shelf_packer.h"
#include "core/texel_grid.h"
#include "core/texture_fit.h"
#include "generators.h"

namespace tiltcard {
namespace {

PROPERTY(ShelfPacker, CellsNeverOverlapOrLeaveTheExtent) {
	ShelfPacker packer({512, 512});
	std::vector<Rect> regions;
	for (int step = 0; step < 60; ++step) {
		if (!regions.empty() && any_whole(0, 2) == 0) {
			const auto gone = regions.begin() + any_whole(0, static_cast<int>(regions.size()) - 1);
			packer.release(gone->position);
			regions.erase(gone);
			continue;
		}
		const ivec2 size(any_whole(1, 200), any_whole(1, 200));
		if (const auto corner = packer.allocate(size)) {
			const Rect region{*corner, size};
			RC_ASSERT((Rect{{}, glm::min(packer.get_extent(), 512)}.encloses(region)));
			for (const Rect& other : regions) {
				RC_ASSERT(!other.intersection(region).has_area());
			}
			regions.push_back(region);
		}
	}
	for (const Rect& region : regions) {
		packer.release(region.position);
	}
	RC_ASSERT(packer.get_extent() == ivec2(0) && packer.get_used_area() == 0);
}

PROPERTY(ShelfPacker, EqualCardsWasteLittle) {
	ShelfPacker packer({4096, 4096});
	const ivec2 size(any_whole(60, 200), any_whole(100, 280));
	for (int count = any_whole(10, 150); count > 0; --count) {
		RC_ASSERT(packer.allocate(size).has_value());
	}
	RC_ASSERT(packer.get_extent().x * packer.get_extent().y < 1.45 * static_cast<double>(packer.get_used_area()));
}

TEST(ShelfPacker, ReusesEmptyShelvesForAnotherHeight) {
	ShelfPacker packer({100, 100});
	const std::array corners{packer.allocate({100, 20}), packer.allocate({100, 20}), packer.allocate({100, 60})};
	packer.release(corners[0].value_or(ivec2(-1)));
	packer.release(corners[1].value_or(ivec2(-1)));
	EXPECT_EQ(packer.allocate({100, 28}), ivec2(0, 0));
	EXPECT_EQ(packer.allocate({100, 12}), ivec2(0, 28));
}

TEST(ShelfPacker, TakesACellAsLargeAsItsLimitAndNoLarger) {
	EXPECT_TRUE(ShelfPacker({101, 101}).allocate({101, 101}));
	EXPECT_FALSE(ShelfPacker({101, 101}).allocate({102, 1}));
}

PROPERTY(TexelGrid, CoversItsBoundsWithinTheLargestTexture) {
	const Rect bounds = any_card();
	const TexelGrid grid =
	    TexelGrid::create_covering(bounds, Affine::scaled(any_vector(0.1F, 30), any_vector(0, 900)), 1, 2048);
	RC_ASSERT(grid.size.x <= 2048 && grid.size.y <= 2048);
	RC_ASSERT(grid.encloses(bounds) && grid.get_covered_rect().encloses(bounds));
	RC_ASSERT(grid.matches(grid));
}

PROPERTY(TexelGrid, TexelsAreTheScreensPixels) {
	const Affine to_screen = Affine::scaled(vec2(any_between(0.5F, 3)), any_vector(0, 900));
	const TexelGrid grid = TexelGrid::create_covering(any_card(), to_screen, 1, 4096);
	const vec2 corner = to_screen * grid.get_covered_rect().position;
	RC_ASSERT(glm::distance(corner, glm::round(corner)) < 0.01F);
}

TEST(TexelGrid, ServesThroughASmallZoomAndNotALargeOne) {
	const auto at = [](float zoom) {
		return TexelGrid::create_covering({{}, {100, 140}}, Affine::scaled(vec2(zoom)), 1, 4096);
	};
	EXPECT_TRUE(at(1).is_reusable_for(at(1.1F), 1));
	EXPECT_FALSE(at(1).matches(at(1.1F)));
	EXPECT_FALSE(at(1).is_reusable_for(at(1.5F), 1));
	EXPECT_FALSE(at(1).is_reusable_for(at(0.5F), 1));
}

TEST(Placement, AnAtlasMarginStaysClearAndFlipsWithThePicture) {
	Placement placement{{{}, {100, 100}}, {{}, {50, 50}}};
	const Rect region{{200, 300}, {30, 40}};
	EXPECT_EQ(placement.in_atlas(region, {5, 10}).source, region);
	EXPECT_NEAR(placement.in_atlas(region, {5, 10}).target.position.x, 10, 1e-4);
	placement.flipped.x = true;
	EXPECT_NEAR(placement.in_atlas(region, {5, 10}).target.position.x, 30, 1e-4);
	EXPECT_EQ(placement.in_atlas(region, {5, 10}).get_directed_source(), (Rect{{230, 300}, {-30, 40}}));
}

TEST(DepthOrder, RaisedCardsPassOtherCardsAndStayUnderADialog) {
	const std::vector<Sibling> siblings{{false}, {true, 9}, {true, 4}, {true, 0}, {true, -2}, {false}};
	EXPECT_EQ(sort_by_depth(siblings), (std::vector{0, 4, 3, 2, 1, 5}));
}

PROPERTY(DepthOrder, CardsComeOutByHeightThenTreeOrder) {
	std::vector<Sibling> siblings(any_whole(0, 20));
	for (Sibling& sibling : siblings) {
		sibling.is_card = any_whole(0, 3) > 0;
		sibling.height = sibling.is_card ? static_cast<float>(any_whole(-2, 2)) : 0;
	}
	std::pair last(-INFINITY, 0);
	for (const int index : sort_by_depth(siblings)) {
		if (siblings[index].is_card) {
			RC_ASSERT(std::exchange(last, {siblings[index].height, index}) < std::pair(siblings[index].height, index));
		}
	}
}

} // namespace
} // namespace tiltcard
