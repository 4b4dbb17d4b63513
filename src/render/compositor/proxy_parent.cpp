#include "render/compositor/proxy_parent.h"

namespace tiltcard::render {

using namespace binding;

InheritedCanvasState InheritedCanvasState::read_between(const CanvasItem& stage, const CanvasItem& parent,
                                                        scene::Snapping snapping) {
	InheritedCanvasState state{.transform = scene::get_drawn_transform(parent, stage, snapping)};
	CanvasItem node = parent;
	for (; node && node != stage; node = get_parent_item(node)) {
		const auto control = node.as<Control>();
		state.modulate = state.modulate * node.get_modulate();
		state.visibility_layer &= node.get_visibility_layer();
		state.z_index += node.get_z_index();
		state.is_interpolated = state.is_interpolated || node.is_physics_interpolated_and_enabled();
		state.can_be_proxied = state.can_be_proxied && node.is_z_relative() && !node.as<CanvasGroup>() &&
		                       node.get_clip_children_mode() == CanvasItem::ClipChildrenMode::disabled;
		if (control && control.is_clipping_contents()) {
			const Rect clip = scene::get_drawn_transform(node, stage, snapping) * get_local_rect(control);
			state.clip = clip.intersection(state.clip.value_or(clip));
		}
	}
	state.can_be_proxied = state.can_be_proxied && node == stage;
	return state;
}

ProxyParent::ProxyParent(const scene::StageEntry& entry, CanvasTree& canvas_tree)
    : stage_root(entry.stage.proxy_root), proxy_item(scene::create_canvas_item(stage_root)),
      parent_override(canvas_tree.override_parent(entry.card.node, proxy_item)) {}

void ProxyParent::set_clip(const std::optional<Rect>& clip) {
	const RenderingServer& server = get_rendering_server();
	if (clip.has_value() != static_cast<bool>(clip_item)) {
		clip_item = clip ? scene::create_canvas_item(stage_root) : OwnedRid();
		server.canvas_item_set_parent(proxy_item, clip ? clip_item : stage_root);
		draw_index = -1;
	}
	if (clip) {
		server.canvas_item_set_clip(clip_item, true);
		server.canvas_item_set_custom_rect(clip_item, true, *clip);
	}
}

void ProxyParent::update(const InheritedCanvasState& new_state, int new_draw_index) {
	const RenderingServer& server = get_rendering_server();
	if (!state || state->clip != new_state.clip) {
		set_clip(new_state.clip);
	}
	if (draw_index != new_draw_index) {
		draw_index = new_draw_index;
		server.canvas_item_set_draw_index(clip_item ? clip_item : proxy_item, draw_index);
	}
	const bool is_jump = new_state.is_interpolated && (is_jump_pending || !state || !state->is_interpolated);
	is_jump_pending = false;
	if (state == new_state && !is_jump) {
		return;
	}
	state = new_state;
	server.canvas_item_set_interpolated(proxy_item, new_state.is_interpolated);
	server.canvas_item_set_transform(proxy_item, new_state.transform);
	if (is_jump) {
		server.canvas_item_reset_physics_interpolation(proxy_item);
	}
	server.canvas_item_set_modulate(proxy_item, new_state.modulate);
	server.canvas_item_set_visibility_layer(proxy_item, new_state.visibility_layer);
	server.canvas_item_set_z_index(proxy_item, glm::clamp(new_state.z_index, -scene::max_z_index, scene::max_z_index));
}

} // namespace tiltcard::render
