#include "core/layer_plan.h"

#include <algorithm>
#include <ranges>

namespace tiltcard {

namespace {

// Removes the differences that do not change how a quad is drawn.
LayerKey normalize_key(LayerKey key) {
	CompositeMode& mode = key.composite_mode;
	key.is_lit_in_region =
	    mode.light == LightMode::light_only || (key.is_lit_in_region && mode.light == LightMode::normal);
	mode.light = key.is_lit_in_region ? LightMode::unshaded : mode.light;
	mode.blend = mode.blend == BlendMode::disabled ? BlendMode::mix : mode.blend;
	key.light_mask = mode.light == LightMode::unshaded ? 0 : key.light_mask;
	return key;
}

class Planner {
public:
	explicit Planner(std::span<const PlanItem> items) : items(items), nodes(items.size()) {}

	LayerPlan create_plan() {
		inherit_from_parent(0, 0);
		append_subtree(0);
		std::ranges::stable_sort(order, {}, [this](std::size_t index) { return nodes[index].z; });
		merge_backdrops();
		merge_lighting();
		LayerPlan plan{.layer_indices = std::vector(items.size(), unassigned)};
		for (const std::size_t index : order) {
			LayerKey key = nodes[nodes[index].owner].key;
			key.plane = items[index].key.plane;
			if (plan.keys.empty() || plan.keys.back() != key) {
				plan.keys.push_back(key);
			}
			plan.layer_indices[index] = plan.keys.size() - 1;
		}
		if (plan.keys.empty()) {
			plan.keys.push_back(nodes.front().key);
		}
		assign_empty_items(plan.layer_indices);
		return plan;
	}

private:
	static constexpr std::size_t unassigned = SIZE_MAX;

	struct Node {
		LayerKey key;
		std::size_t parent = 0;
		std::size_t owner = 0; // The item whose key it takes.
		int z = 0;
	};

	template <class Visit> void for_each_child(std::size_t parent, const Visit& visit) const {
		for (std::size_t child = parent + 1; child < items[parent].subtree_end; child = items[child].subtree_end) {
			visit(child);
		}
	}

	void inherit_from_parent(std::size_t index, std::size_t parent) {
		const PlanItem& item = items[index];
		const int z = item.z_index + (item.is_z_absolute ? 0 : nodes[parent].z);
		const std::size_t group = nodes[parent].owner;
		const bool is_in_group = index > 0 && items[group].is_group && nodes[group].z == z;
		nodes[index] = {normalize_key(item.key), parent, is_in_group ? group : index, z};
		for_each_child(index, [&](std::size_t child) { inherit_from_parent(child, index); });
	}

	// Nested items that sort by y form one list.
	void collect_sorted(std::size_t index, std::vector<std::size_t>& sorted) const {
		sorted.push_back(index);
		if (items[index].sorts_by_y) {
			for_each_child(index, [&](std::size_t child) { collect_sorted(child, sorted); });
		}
	}

	void append_item(std::size_t index) {
		if (items[index].has_drawing) {
			order.push_back(index);
		}
	}

	void append_subtree(std::size_t index) {
		if (items[index].sorts_by_y) {
			std::vector<std::size_t> sorted;
			collect_sorted(index, sorted);
			std::ranges::stable_sort(sorted, {}, [this](std::size_t member) { return items[member].y; });
			for (const std::size_t member : sorted) {
				items[member].sorts_by_y ? append_item(member) : append_subtree(member);
			}
			return;
		}
		for (const bool is_behind : {true, false}) {
			for_each_child(index, [&](std::size_t child) {
				if ((items[child].is_behind_parent && !items[index].is_group) == is_behind) {
					append_subtree(child);
				}
			});
			if (is_behind) {
				append_item(index);
			}
		}
	}

	// An item that reads what is under it must share a region with all that precedes it in its plane.
	void merge_backdrops() {
		std::size_t reader = unassigned;
		for (const std::size_t index : order | std::views::reverse) {
			if (reader != unassigned && items[index].key.plane == items[reader].key.plane) {
				nodes[index].owner = reader;
				nodes[reader].key.composite_mode.blend = BlendMode::mix;
			} else {
				reader = items[index].reads_backdrop && nodes[index].owner == index ? index : unassigned;
			}
		}
	}

	void merge_lighting() {
		for (const std::size_t index : order) {
			const LayerKey key = nodes[index].key;
			LayerKey& shared = nodes[nodes[index].owner].key;
			if (key.is_lit_in_region != shared.is_lit_in_region || key.light_mask != shared.light_mask ||
			    key.composite_mode.light != shared.composite_mode.light) {
				shared = {shared.plane, {shared.composite_mode.blend, LightMode::unshaded}, 0, true};
			}
		}
	}

	// An item that draws nothing joins its first descendant that does, or else its parent.
	void assign_empty_items(std::vector<std::size_t>& layer_indices) const {
		for (std::size_t index = items.size(); index-- > 0;) {
			for_each_child(index, [&](std::size_t child) {
				layer_indices[index] = layer_indices[index] == unassigned ? layer_indices[child] : layer_indices[index];
			});
		}
		for (std::size_t index = 0; index < items.size(); ++index) {
			if (layer_indices[index] == unassigned) {
				layer_indices[index] = index > 0 ? layer_indices[nodes[index].parent] : 0;
			}
		}
	}

	std::span<const PlanItem> items;
	std::vector<Node> nodes;
	std::vector<std::size_t> order; // The items that draw.
};

} // namespace

LayerPlan plan_layers(std::span<const PlanItem> items) {
	const LayerKey& key = items.front().key;
	if (std::ranges::all_of(items, [&](const PlanItem& item) { return !item.has_drawing || item.key == key; }))
	    [[likely]] {
		return {{normalize_key(key)}, std::vector<std::size_t>(items.size())};
	}
	return Planner(items).create_plan();
}

} // namespace tiltcard
