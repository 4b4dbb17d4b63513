#include "render/compositor/stand_in.h"

namespace tiltcard::render {

using namespace binding;

StandIn::StandIn(const CanvasItem& node, CanvasTree& canvas_tree)
    : node(node), canvas_tree(canvas_tree), item(scene::create_canvas_item({})) {
	canvas_tree.add_stand_in(node, item);
}

StandIn::~StandIn() {
	const Rid own_item = node.get_canvas_item();
	canvas_tree.remove_stand_in(node);
	scene::copy_inherited_state(node, own_item, snapping);
	get_rendering_server().canvas_item_reset_physics_interpolation(own_item);
	scene::set_canvas_group(own_item, static_cast<RenderingServer::CanvasGroupMode>(node.get_clip_children_mode()));
}

void StandIn::update(Rid face_parent, scene::Snapping new_snapping, bool masks_children) {
	const RenderingServer& server = get_rendering_server();
	const Rid own_item = node.get_canvas_item();
	snapping = new_snapping;
	scene::copy_inherited_state(node, item, snapping);
	if (std::exchange(is_new, false)) {
		server.canvas_item_reset_physics_interpolation(item);
	}
	CanvasTree::set_displaced_parent(node, face_parent);
	server.canvas_item_set_interpolated(own_item, false);
	server.canvas_item_set_transform(own_item, Affine());
	server.canvas_item_set_modulate(own_item, Color::white());
	server.canvas_item_set_z_index(own_item, 0);
	server.canvas_item_set_z_as_relative_to_parent(own_item, true);
	server.canvas_item_set_visibility_layer(own_item, UINT32_MAX);
	if (!masks_children) {
		// With its children elsewhere, the engine would skip it as an empty mask.
		scene::set_canvas_group(own_item, RenderingServer::CanvasGroupMode::disabled);
	}
}

} // namespace tiltcard::render
