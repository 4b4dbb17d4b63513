#include "render/compositor/canvas_tree.h"

#include <climits>

namespace tiltcard::render {

using namespace binding;

struct CanvasTree::Override {
	bool is_active() const {
		const auto active = tree.active_overrides.find(item.get_instance_id());
		return active != tree.active_overrides.end() && active->second == this;
	}

	void apply() const {
		const CanvasItem node = item.get();
		if (is_active() && get_parent_item(node) == parent_node) {
			get_rendering_server().canvas_item_set_parent(tree.get_placed_item(node.get_canvas_item()), canvas_parent);
		}
	}

	CanvasTree& tree;
	Weak<CanvasItem> item;
	Node parent_node; // It may have been freed, so it is only compared.
	Rid canvas_parent;
	Connection redraw_connection;
};

CanvasTree::ParentOverride CanvasTree::override_parent(const CanvasItem& item, Rid canvas_parent) {
	ParentOverride record(std::make_unique<Override>(*this, item, item.get_parent(), canvas_parent).release());
	active_overrides[item.get_instance_id()] = record.get();
	// The engine resets the parent when the item re-enters the canvas, and then always redraws it.
	record->redraw_connection = Connection(item, "draw"_name, [&self = *record](const Variant&) { self.apply(); });
	record->apply();
	return record;
}

void CanvasTree::OverrideDeleter::operator()(Override* record) const {
	const std::unique_ptr<Override> owned(record);
	if (!record->is_active()) {
		return;
	}
	record->tree.active_overrides.erase(record->item.get_instance_id());
	// An item that is top-level has been given its parent by the engine already.
	if (const CanvasItem item = record->item.get(); item && get_parent_item(item)) {
		record->tree.update_parent(item);
	}
}

void CanvasTree::set_draw_indices(std::span<const scene::DrawIndex> indices) const {
	for (const auto& [item, index] : indices) {
		get_rendering_server().canvas_item_set_draw_index(get_placed_item(item), index);
	}
}

Rid CanvasTree::get_placed_item(Rid item) const {
	const auto stand_in = stand_ins.find(item.id);
	return stand_in != stand_ins.end() ? stand_in->second : item;
}

void CanvasTree::update_parent(const CanvasItem& node) const {
	if (!node.is_inside_tree()) {
		return;
	}
	const CanvasItem parent = get_parent_item(node);
	get_rendering_server().canvas_item_set_parent(get_placed_item(node.get_canvas_item()),
	                                              parent ? parent.get_canvas_item() : node.get_canvas());
	if (const auto active = active_overrides.find(node.get_instance_id()); active != active_overrides.end()) {
		active->second->apply();
	}
}

void CanvasTree::add_stand_in(const CanvasItem& node, Rid stand_in) {
	stand_ins[node.get_canvas_item().id] = stand_in;
	displaced_nodes.push_back(node);
	have_stand_ins_changed = true;
	// DrawOrder numbers every item but a top-level one, whose index the engine does not expose.
	get_rendering_server().canvas_item_set_draw_index(stand_in, INT_MAX);
	update_parent(node);
}

void CanvasTree::remove_stand_in(const CanvasItem& node) {
	stand_ins.erase(node.get_canvas_item().id);
	std::erase(displaced_nodes, node);
	have_stand_ins_changed = true;
	get_rendering_server().canvas_item_set_parent(node.get_canvas_item(), Rid());
	update_parent(node);
}

void CanvasTree::set_displaced_parent(const CanvasItem& node, Rid canvas_parent) {
	get_rendering_server().canvas_item_set_parent(node.get_canvas_item(), canvas_parent);
}

} // namespace tiltcard::render
