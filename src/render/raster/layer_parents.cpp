#include "render/raster/layer_parents.h"

namespace tiltcard::render {

using namespace binding;

LayerParents::LayerParents(const SubtreeTracker& tracker, const LayerPlan& plan, std::span<const Rid> roots) {
	const auto get_item = [&](this const auto& self, std::size_t index, std::size_t layer) -> Rid {
		if (index == 0) {
			return roots[layer];
		}
		const SubtreeTracker::Entry& entry = tracker.get_entry(index);
		if (plan.layer_indices[index] == layer) {
			return entry.tracker.get_node().get_canvas_item();
		}
		OwnedRid& mirror = mirrors[{index, layer}];
		if (!mirror) {
			mirror = scene::create_canvas_item(self(entry.parent, layer));
		}
		return mirror;
	};
	for (std::size_t index = 1; index < plan.layer_indices.size(); ++index) {
		const SubtreeTracker::Entry& entry = tracker.get_entry(index);
		const std::size_t layer = plan.layer_indices[index];
		if (entry.parent == 0 || plan.layer_indices[entry.parent] != layer) {
			assignments.emplace_back(entry.tracker.get_node(), get_item(entry.parent, layer));
		}
	}
}

void LayerParents::update_mirrors(const SubtreeTracker& tracker, scene::Snapping snapping) {
	const RenderingServer& server = get_rendering_server();
	for (const auto& [key, mirror] : mirrors) {
		const NodeTracker& source = tracker.get_entry(key.first).tracker;
		const CanvasItem& node = source.get_node();
		scene::copy_inherited_state(node, mirror, snapping);
		// A page that lights its region draws only what is on every visibility layer.
		server.canvas_item_set_visibility_layer(mirror, UINT32_MAX);
		server.canvas_item_set_visible(mirror, tracker.get_entry(key.first).is_shown);
		server.canvas_item_set_draw_index(mirror, node.get_index(true));
		server.canvas_item_set_sort_children_by_y(mirror, node.is_y_sort_enabled());
		server.canvas_item_set_material(mirror, get_rid_or_null(node.get_material()));
		server.canvas_item_set_use_parent_material(mirror, node.get_use_parent_material());
		server.canvas_item_set_clip(mirror, source.get_clip().has_value());
		server.canvas_item_set_custom_rect(mirror, true, source.get_clip().value_or(Rect()));
		if (are_mirrors_new) {
			server.canvas_item_reset_physics_interpolation(mirror);
		}
	}
	are_mirrors_new = false;
}

} // namespace tiltcard::render
