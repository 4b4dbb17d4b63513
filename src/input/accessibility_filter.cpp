#include "input/accessibility_filter.h"

#include "scene/card_geometry.h"

namespace tiltcard::input {

using namespace binding;
using namespace scene;

void AccessibilityFilter::queue_updates(const CardSet& cards, const Node& last_node) {
	// The update of a node that is no longer hidden clears its flag.
	for (const Weak<Node>& previous : std::exchange(hidden_nodes, {})) {
		if (const Node node = previous.get()) {
			node.queue_accessibility_update();
		}
	}
	for (const CardState* card : cards) {
		if (!card->is_visible || !has_children(*card)) {
			continue;
		}
		const Side side = get_content_side(*card);
		for_each_child_item(card->node, [&](const CanvasItem& child) {
			if (get_layer(child).side != side) {
				child.queue_accessibility_update();
				hidden_nodes.emplace_back(child);
			}
		});
	}
	if (!hidden_nodes.empty()) {
		last_node.queue_accessibility_update();
	}
}

void AccessibilityFilter::write_flags() const {
	for (const Weak<Node>& hidden : hidden_nodes) {
		const Node node = hidden.get();
		if (const Rid element = node && node.is_inside_tree() ? node.get_accessibility_element() : Rid()) {
			get_singleton<DisplayServer>().accessibility_update_set_flag(
			    element, DisplayServer::AccessibilityFlags::hidden, true);
		}
	}
}

} // namespace tiltcard::input
