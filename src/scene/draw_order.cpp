#include "scene/draw_order.h"

#include "scene/card_geometry.h"

#include <algorithm>

namespace tiltcard::scene {

using namespace binding;

namespace {

std::pair<int, int> get_layer_and_z(CanvasItem item) {
	const CanvasLayer layer = item.get_canvas_layer_node();
	int z = 0;
	for (; item; item = item.is_z_relative() ? get_parent_item(item) : CanvasItem()) {
		z += item.get_z_index();
	}
	return {layer ? layer.get_layer() : 0, z};
}

// Returns the child of `ancestor` whose subtree contains `item`.
CanvasItem find_branch(CanvasItem item, const CanvasItem& ancestor) {
	while (item != ancestor && get_parent_item(item) != ancestor) {
		item = get_parent_item(item);
	}
	return item;
}

// Nested y-sorts form one list, so the key comes from the first item below `root` that does not sort.
float get_y_sort_key(const CanvasItem& item, const CanvasItem& root) {
	CanvasItem sorted = root;
	while (sorted != item && sorted.is_y_sort_enabled()) {
		sorted = find_branch(item, sorted);
	}
	return (root.get_global_transform().inverse() * sorted.get_global_transform().origin).y;
}

void sort_stage_by_tree(StageState& stage) {
	std::ranges::sort(stage.entries, [](const auto& first, const auto& second) {
		return second->card.node.is_greater_than(first->card.node);
	});
	stage.reorder_connections.clear();
	std::size_t index = 0;
	for (const auto& entry : stage.entries) {
		entry->index = index++;
		for (CanvasItem item = entry->parent; item; item = item == stage.node ? CanvasItem() : get_parent_item(item)) {
			const auto [connection, is_new] = stage.reorder_connections.try_emplace(item.get_instance_id());
			if (!is_new) {
				break;
			}
			connection->second =
			    Connection(item, "child_order_changed"_name, make_flag_setter(stage.is_tree_order_stale));
		}
	}
}

// A stage draws its cards by height, and in tree order within one height.
void sort_stage(StageState& stage) {
	bool is_stale = std::exchange(stage.is_tree_order_stale, false);
	if (is_stale) {
		sort_stage_by_tree(stage);
	}
	for (const auto& entry : stage.entries) {
		const float height = get_pose_parameters(entry->card).height;
		is_stale = is_stale || entry->height != height;
		entry->height = height;
	}
	if (!is_stale) {
		return;
	}
	std::vector<std::pair<float, std::size_t>> keys;
	keys.reserve(stage.entries.size());
	for (const auto& entry : stage.entries) {
		keys.emplace_back(entry->height, entry->index);
	}
	std::ranges::sort(keys);
	int draw_index = 0;
	for (const auto& [height, index] : keys) {
		stage.entries[index]->draw_index = draw_index++;
	}
}

} // namespace

std::span<const DrawIndex> DrawOrder::update(CardRegistry& registry, std::span<const CanvasItem> indexed_items,
                                             bool have_items_changed, bool has_scene_changed) {
	for (StageState* stage : registry.get_stages()) {
		sort_stage(*stage);
	}
	changes.clear();
	const bool was_reset = has_scene_changed && sibling_order.poll();
	if (registry.take_height_change() || was_reset || have_items_changed) {
		elevated_items.clear();
		for (const CanvasItem& item : indexed_items) {
			elevated_items.push_back({item.get_parent(), item, 0});
		}
		for (const CardState* card : registry.get_elevated_cards()) {
			if (const CanvasItem item = card->elevated_item.get(); item && item.get_parent()) {
				elevated_items.push_back({item.get_parent(), item, card->sorted_height});
			}
		}
		sibling_order.update(elevated_items, have_items_changed, changes);
	}
	batch_order.update(sibling_order, changes);
	return changes;
}

DrawOrder::DrawOrderKey DrawOrder::get_key(const CanvasItem& item) const {
	const CardState* card = get_card(item);
	if (const StageEntry* entry = card != nullptr ? card->stage_entry : nullptr;
	    entry != nullptr && entry->is_proxied) {
		return {.parent = entry->stage.node, .draw_index = entry->draw_index, .is_proxied = true};
	}
	return {.parent = get_parent_item(item), .draw_index = sibling_order.find_draw_index(item)};
}

DrawOrder::CommonAncestor DrawOrder::find_common_ancestor(const CanvasItem& first, const CanvasItem& second) const {
	CommonAncestor ancestor{.node = first, .first_branch = first};
	while (true) {
		ancestor.second_branch = second;
		for (CanvasItem item = second; item != ancestor.node && item; item = get_key(item).parent) {
			ancestor.second_branch = item;
		}
		if (!ancestor.node || ancestor.second_branch == ancestor.node ||
		    get_key(ancestor.second_branch).parent == ancestor.node) {
			return ancestor;
		}
		ancestor.first_branch = ancestor.node;
		ancestor.node = get_key(ancestor.node).parent;
	}
}

bool DrawOrder::is_first_branch_above(const CommonAncestor& ancestor) const {
	const auto& [node, first_branch, second_branch] = ancestor;
	const DrawOrderKey first = first_branch != node ? get_key(first_branch) : DrawOrderKey();
	const DrawOrderKey second = second_branch != node ? get_key(second_branch) : DrawOrderKey();
	if (first.is_proxied != second.is_proxied) {
		return first.is_proxied;
	}
	const bool is_first_behind = first.parent && first_branch.is_draw_behind_parent_enabled();
	const bool is_second_behind = second.parent && second_branch.is_draw_behind_parent_enabled();
	if (is_first_behind != is_second_behind && !first.is_proxied) {
		return is_second_behind;
	}
	return first.draw_index && second.draw_index ? *first.draw_index > *second.draw_index
	                                             : first_branch.is_greater_than(second_branch);
}

bool DrawOrder::has_higher_index(const CanvasItem& first, const CanvasItem& second) const {
	return is_first_branch_above(find_common_ancestor(first, second));
}

bool DrawOrder::is_above(const CanvasItem& first, const CanvasItem& second) const {
	if (const auto own = get_layer_and_z(first), other = get_layer_and_z(second); own != other) {
		return own > other;
	}
	const CommonAncestor ancestor = find_common_ancestor(first, second);
	if (ancestor.node && ancestor.node.is_y_sort_enabled() && !get_key(ancestor.first_branch).is_proxied) {
		const float own = get_y_sort_key(first, ancestor.node);
		if (const float other = get_y_sort_key(second, ancestor.node); own != other) {
			return own > other;
		}
	}
	return is_first_branch_above(ancestor);
}

} // namespace tiltcard::scene
