#include "core/layer_plan.h"

#include <gtest/gtest.h>

namespace tiltcard {
namespace {

using Indices = std::vector<std::size_t>;

constexpr LayerKey additive{.composite_mode = {BlendMode::add}};
constexpr LayerKey unshaded{.composite_mode = {.light = LightMode::unshaded}};

// Returns a card with `children`, which have none of their own. All of them draw.
std::vector<PlanItem> create_face(std::vector<PlanItem> children) {
	children.insert(children.begin(), PlanItem());
	for (std::size_t index = 0; index < children.size(); ++index) {
		children[index].subtree_end = index == 0 ? children.size() : index + 1;
		children[index].has_drawing = true;
	}
	return children;
}

TEST(LayerPlan, EqualNeighboursShareALayer) {
	EXPECT_EQ(plan_layers(create_face({{}, {.key = additive}, {.key = additive}, {}})).layer_indices,
	          (Indices{0, 0, 1, 1, 2}));
}

TEST(LayerPlan, LayersFollowTheDrawOrder) {
	EXPECT_EQ(
	    plan_layers(create_face({{.key = additive, .z_index = 1}, {}, {.key = unshaded, .is_behind_parent = true}}))
	        .layer_indices,
	    (Indices{1, 2, 1, 0}));
	std::vector<PlanItem> sorted = create_face({{.key = additive, .y = 5}, {.y = 2}, {.key = unshaded, .y = -1}});
	sorted.front().sorts_by_y = true;
	EXPECT_EQ(plan_layers(sorted).layer_indices, (Indices{1, 2, 1, 0}));
}

TEST(LayerPlan, AGroupIsOneLayerThatIsLitInItsRegionIfItsLightingIsMixed) {
	std::vector<PlanItem> items = create_face({{.key = additive}});
	items.front().is_group = true;
	EXPECT_EQ(plan_layers(items).keys, std::vector{LayerKey()});
	items.back().key = unshaded;
	EXPECT_EQ(plan_layers(items).keys,
	          (std::vector{LayerKey{.composite_mode = unshaded.composite_mode, .is_lit_in_region = true}}));
}

TEST(LayerPlan, AnItemThatReadsItsBackdropSharesALayerWithAllBeforeIt) {
	EXPECT_EQ(plan_layers(create_face({{.key = additive}, {.reads_backdrop = true}, {.key = additive}})).layer_indices,
	          (Indices{0, 0, 0, 1}));
}

TEST(LayerPlan, AnEmptyItemJoinsItsFirstDescendant) {
	std::vector<PlanItem> items = create_face({{}, {.key = additive}});
	items[1] = {.subtree_end = 3};
	EXPECT_EQ(plan_layers(items).layer_indices, (Indices{0, 1, 1}));
}

} // namespace
} // namespace tiltcard
