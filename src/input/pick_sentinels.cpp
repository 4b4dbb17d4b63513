#include "input/pick_sentinels.h"

namespace tiltcard::input {

using namespace binding;

void PickSentinels::observe_entry(const Node& node) {
	Entry& entry = entries[node.get_instance_id()];
	entry.unused_frame_count = 0;
	// A Control may have added an internal child of its own after the hook.
	const Node holder = entry.entry_hook.get_hook() ? entry.entry_hook.get_holder() : Node();
	if (!holder || (node.as<Control>() && holder.get_index(true) != node.get_child_count(true) - 1)) {
		entry.entry_hook = InputHookOwner::create_sentinel(
		    node, Node::InternalMode::back, [this, node](vec2 point) { callbacks.on_enter(node, point); });
	}
}

void PickSentinels::observe_entry_and_exit(const Node& node) {
	observe_entry(node);
	if (Entry& entry = entries[node.get_instance_id()]; !entry.exit_hook.get_hook()) {
		entry.exit_hook = InputHookOwner::create_sentinel(node, Node::InternalMode::front,
		                                                  [this, node](vec2 /*point*/) { callbacks.on_leave(node); });
	}
}

void PickSentinels::remove_unused() {
	constexpr int timeout_frames = 30;
	// Freeing a node runs user code, so the expired entries leave the map first.
	std::vector<Entry> expired;
	for (auto entry = entries.begin(); entry != entries.end();) {
		const Node holder = entry->second.entry_hook.get_holder();
		if (++entry->second.unused_frame_count > timeout_frames || !holder || !holder.is_inside_tree()) {
			expired.push_back(std::move(entry->second));
			entry = entries.erase(entry);
		} else {
			++entry;
		}
	}
}

} // namespace tiltcard::input
