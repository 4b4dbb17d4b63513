#include "render/invalidation/ancestor_cache.h"

#include "scene/canvas_items.h"

namespace tiltcard::render {

using namespace binding;

AncestorCache::InheritedState AncestorCache::get_state(const CanvasItem& item) {
	if (!item) {
		return {};
	}
	Entry& entry = entries.at(std::hash<void*>()(item.get_pointer()) % entries.size());
	if (entry.item != item || entry.frame_number != frame_number) {
		const InheritedState parent = get_state(get_parent_item(item));
		entry = {item,
		         {parent.modulate * item.get_modulate(), parent.has_z_offset || item.get_z_index() != 0,
		          parent.has_visual_offset || scene::get_visual_offset(item).has_value()},
		         frame_number};
	}
	return entry.state;
}

} // namespace tiltcard::render
