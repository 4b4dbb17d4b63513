#include "render/invalidation/descendant_list.h"

#include <bit>

namespace tiltcard::render {

using namespace binding;

bool DescendantList::update(const CanvasItem& root, std::uint64_t tree_revision) {
	if (revision == tree_revision) {
		return false;
	}
	revision = tree_revision;
	std::size_t count = 0;
	const bool has_changed = write_children(root, 0, count) || count != entries.size();
	entries.resize(count);
	return has_changed;
}

std::size_t DescendantList::hash_positions() const {
	std::size_t hash = entries.size();
	for (const Entry& entry : entries) {
		const vec2 position = entry.node.get_transform().origin;
		hash = 31 * (31 * hash + std::bit_cast<std::uint32_t>(position.x)) + std::bit_cast<std::uint32_t>(position.y);
	}
	return hash;
}

bool DescendantList::write_children(const CanvasItem& parent, int depth, std::size_t& count) {
	bool has_changed = false;
	for_each_child(parent, [&](const Node& child) {
		const auto item = child.as<CanvasItem>();
		if (!item) {
			return;
		}
		const Entry current{item, item.get_instance_id(), depth};
		entries.resize(std::max(entries.size(), count + 1));
		Entry& entry = entries[count++];
		has_changed = has_changed || entry.instance_id != current.instance_id || entry.depth != depth;
		entry = current;
		has_changed = write_children(item, depth + 1, count) || has_changed;
	});
	return has_changed;
}

} // namespace tiltcard::render
