#pragma once

#include "core/composite_mode.h"
#include "core/layer.h"

#include <span>
#include <vector>

// Splits a face into layers: runs of its draw order that one quad can composite as the engine would draw them.
namespace tiltcard {

// What all items of a layer have in common.
struct LayerKey {
	const Layer* plane = nullptr;
	CompositeMode composite_mode;
	int light_mask = 0;
	// One quad cannot reproduce how the lights shade it, so it is lit while it is rasterized.
	bool is_lit_in_region = false;

	bool operator==(const LayerKey&) const = default;
};

// One canvas item of a face.
struct PlanItem {
	std::size_t subtree_end = 0; // The index after its last descendant.
	LayerKey key;
	float y = 0; // In the card's pixels.
	int z_index = 0;
	bool has_drawing = false;
	bool is_z_absolute = false;
	bool is_behind_parent = false;
	bool sorts_by_y = false;
	bool is_group = false; // Its descendants of the same z index are drawn into it.
	bool reads_backdrop = false;
};

struct LayerPlan {
	std::vector<LayerKey> keys;             // In draw order. There is at least one.
	std::vector<std::size_t> layer_indices; // For each item.

	bool operator==(const LayerPlan&) const = default;
};

// `items` is a tree in pre-order. The first is the card itself.
LayerPlan plan_layers(std::span<const PlanItem> items);

} // namespace tiltcard
