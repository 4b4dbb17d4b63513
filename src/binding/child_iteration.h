#pragma once

#include "binding/instance.h"

namespace tiltcard::binding {

// The component of a node that the addon has added among a user's nodes, and that is not part of their scene.
struct HelperNode {};

inline bool is_helper_node(const Node& node) {
	return find_component<HelperNode>(node) != nullptr;
}

// Includes internal children, which the engine draws and picks like the others, but no helper node.
template <class Visit> void for_each_child(const Node& parent, const Visit& visit) {
	const int count = parent.get_child_count(true);
	const bool has_internal_children = count > 0 && count != parent.get_child_count(false);
	for (int index = 0; index < count; ++index) {
		if (const Node child = parent.get_child(index, true); !has_internal_children || !is_helper_node(child)) {
			visit(child);
		}
	}
}

// Visits the children whose get_parent_item() is `parent`.
template <class Visit> void for_each_child_item(const CanvasItem& parent, const Visit& visit) {
	for_each_child(parent, [&](const Node& child) {
		if (const auto item = child.as<CanvasItem>(); item && !item.is_set_as_top_level()) {
			visit(item);
		}
	});
}

template <class Test> bool any_child_item(const CanvasItem& item, const Test& test) {
	bool is_found = false;
	for_each_child_item(item, [&](const CanvasItem& child) { is_found = is_found || test(child); });
	return is_found;
}

} // namespace tiltcard::binding
