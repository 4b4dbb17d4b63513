#include "scene/sibling_order.h"

#include "core/depth_order.h"
#include "scene/card_state.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace tiltcard::scene {

using namespace binding;

namespace {

// Items with no parent item share one draw order for their whole canvas. The engine keeps them in this group.
std::optional<StringName> find_root_group(const Node& parent) {
	for (int index = 0, count = parent.as<CanvasItem>() ? 0 : parent.get_child_count(true); index < count; ++index) {
		if (const auto item = parent.get_child(index, true).as<CanvasItem>()) {
			return StringName("_root_canvas" + std::to_string(item.get_canvas().id));
		}
	}
	return std::nullopt;
}

// Returns the nodes whose draw indices are compared with those of the children of `parent`, in tree order.
std::vector<Node> get_draw_siblings(const Node& parent, const std::optional<StringName>& root_group) {
	std::vector<Node> siblings;
	if (root_group) {
		for (const Variant& member : parent.get_tree().get_nodes_in_group(*root_group).items()) {
			siblings.push_back(member.as<Node>());
		}
	} else {
		for_each_child(parent, [&](const Node& child) { siblings.push_back(child); });
	}
	return siblings;
}

// The result changes when a child's `top_level` does, when another item becomes a root of the canvas, and when an
// input hook is added or removed, which emits no signal.
std::size_t get_top_level_checksum(const Node& parent, const std::optional<StringName>& root_group) {
	std::size_t sum =
	    root_group && parent.is_inside_tree() ? parent.get_tree().get_node_count_in_group(*root_group) : 0;
	sum = 31 * sum + parent.get_child_count(true);
	for_each_child(parent, [&](const Node& child) {
		const auto item = child.as<CanvasItem>();
		sum += item && item.is_set_as_top_level() ? std::hash<void*>()(item.get_pointer()) : 0;
	});
	return sum;
}

} // namespace

CanvasItem find_elevated_item(const CanvasItem& card) {
	const auto scene_root = card.get_owner().as<CanvasItem>();
	const Node scene_parent = scene_root ? scene_root.get_parent() : Node();
	if (!scene_parent || scene_parent.as<Viewport>()) {
		return card;
	}
	// A scene with several sibling cards is a board, and not the wrapper of one card.
	int card_count = 0;
	const Node parent = card.get_parent();
	for (int index = 0, count = parent.get_child_count(false); index < count && card_count < 2; ++index) {
		card_count += get_card(parent.get_child(index, false)) != nullptr ? 1 : 0;
	}
	return card_count > 1 || scene_root.get_scene_file_path().utf8().empty() ? card : scene_root;
}

bool SiblingOrder::poll() {
	bool is_any_stale = false;
	for (SiblingGroup& group : groups | std::views::values) {
		const Node parent = group.parent.get();
		const std::size_t checksum = parent ? get_top_level_checksum(parent, group.root_group) : 0;
		group.is_stale = group.is_stale || group.top_level_checksum != checksum;
		group.top_level_checksum = checksum;
		is_any_stale = is_any_stale || group.is_stale;
	}
	return is_any_stale;
}

void SiblingOrder::update(std::span<ElevatedItem> items, bool must_sort, std::vector<DrawIndex>& changes) {
	std::ranges::sort(items, {}, [](const ElevatedItem& entry) {
		return std::tuple(entry.parent.get_pointer(), entry.height, entry.item.get_pointer());
	});
	for (SiblingGroup& group : groups | std::views::values) {
		group.has_elevated_items = false;
		group.is_stale = group.is_stale || must_sort;
	}
	const auto are_siblings = [](const auto& first, const auto& second) { return first.parent == second.parent; };
	for (const auto siblings : items | std::views::chunk_by(are_siblings)) {
		update_group(siblings, changes);
	}
	for (SiblingGroup& group : groups | std::views::values) {
		if (const Node parent = group.parent.get(); !group.has_elevated_items && parent && parent.is_inside_tree()) {
			sort_group(group, {}, changes);
		}
	}
	std::erase_if(groups, [](const auto& entry) { return !entry.second.has_elevated_items; });
}

std::optional<int> SiblingOrder::find_draw_index(const CanvasItem& item) const {
	const auto group = groups.empty() ? groups.end() : groups.find(item.get_parent().get_instance_id());
	if (group == groups.end()) {
		return std::nullopt;
	}
	const std::vector<SortedChild>& children = group->second.children;
	const auto index = static_cast<std::size_t>(item.get_index(true));
	if (index < children.size() && children[index].item == item) [[likely]] {
		return children[index].draw_index;
	}
	// The children have been reordered since the last frame.
	const auto found = std::ranges::find(children, item, &SortedChild::item);
	return found != children.end() ? std::optional(found->draw_index) : std::nullopt;
}

void SiblingOrder::update_group(std::span<const ElevatedItem> items, std::vector<DrawIndex>& changes) {
	const Node parent = items.front().parent;
	const auto [iterator, is_new] = groups.try_emplace(parent.get_instance_id());
	SiblingGroup& group = iterator->second;
	group.has_elevated_items = true;
	if (is_new) {
		group.parent = parent;
		// The engine renumbers a canvas's root items whenever one of them enters it.
		group.reorder_connection =
		    parent.as<CanvasItem>()
		        ? Connection(parent, "child_order_changed"_name, make_flag_setter(group.is_stale))
		        : Connection(parent.get_tree(), "tree_changed"_name, make_flag_setter(group.is_stale));
	}
	group.is_stale = group.is_stale || group.keys.size() != items.size();
	group.keys.resize(items.size());
	for (std::size_t index = 0; index < items.size(); ++index) {
		const SortKey key{items[index].item, items[index].height > 0,
		                  index > 0 && items[index - 1].height == items[index].height};
		group.is_stale = group.is_stale || group.keys[index] != key;
		group.keys[index] = key;
	}
	if (group.is_stale) {
		sort_group(group, items, changes);
	}
}

void SiblingOrder::sort_group(SiblingGroup& group, std::span<const ElevatedItem> items,
                              std::vector<DrawIndex>& changes) {
	const Node parent = group.parent.get();
	group.is_stale = false;
	group.root_group = find_root_group(parent);
	std::unordered_map<ObjectPointer, float> heights;
	std::string wrapper_scene;
	for (const ElevatedItem& entry : items) {
		float& height = heights[entry.item.get_pointer()];
		height = entry.height != 0 ? entry.height : height;
		wrapper_scene = get_card(entry.item) != nullptr ? wrapper_scene : entry.item.get_scene_file_path().utf8();
	}
	const std::vector<Node> nodes = get_draw_siblings(parent, group.root_group);
	const auto is_child = [&](const Node& node) { return !group.root_group || node.get_parent() == parent; };
	std::vector<Sibling> siblings;
	for (const Node& node : nodes) {
		const bool is_wrapper = !wrapper_scene.empty() && node.get_scene_file_path().utf8() == wrapper_scene;
		const auto height = heights.find(node.get_pointer());
		const bool is_elevated = height != heights.end();
		siblings.push_back({is_elevated || (is_child(node) && (is_wrapper || get_card(node) != nullptr)),
		                    is_elevated ? height->second : 0});
	}
	group.children.assign(parent.get_child_count(true), {});
	int draw_index = 0;
	for (const int index : sort_by_depth(siblings)) {
		const auto item = nodes[index].as<CanvasItem>();
		if (item && (group.root_group || !item.is_set_as_top_level())) {
			changes.push_back({item.get_canvas_item(), draw_index});
			if (is_child(item)) {
				group.children.at(item.get_index(true)) = {item, draw_index};
			}
		}
		++draw_index;
	}
}

} // namespace tiltcard::scene
