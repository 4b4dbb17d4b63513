#include "scene/canvas_items.h"

namespace tiltcard::scene {

using namespace binding;

namespace {

bool is_axis_aligned(const mat2& basis) {
	constexpr float tolerance = 1e-5F;
	const vec2 direction = glm::normalize(basis[0]);
	return std::abs(direction.x * direction.y * (direction.x * direction.x - direction.y * direction.y)) < tolerance;
}

} // namespace

OwnedRid create_canvas_item(Rid parent) {
	OwnedRid item(get_rendering_server().canvas_item_create());
	get_rendering_server().canvas_item_set_visibility_layer(item, UINT32_MAX);
	get_rendering_server().canvas_item_set_interpolated(item, false);
	get_rendering_server().canvas_item_set_parent(item, parent);
	return item;
}

void set_canvas_group(Rid item, RenderingServer::CanvasGroupMode mode) {
	constexpr float clear_margin = 5;
	get_rendering_server().canvas_item_set_canvas_group_mode(item, mode, clear_margin, false, 0.0F, false);
}

TextureFilter resolve_texture_filter(CanvasItem node) {
	while (node && node.get_texture_filter() == TextureFilter::parent_node) {
		node = get_parent_item(node);
	}
	return node ? node.get_texture_filter() : TextureFilter::parent_node;
}

TextureRepeat resolve_texture_repeat(CanvasItem node) {
	while (node && node.get_texture_repeat() == TextureRepeat::parent_node) {
		node = get_parent_item(node);
	}
	return node ? node.get_texture_repeat() : TextureRepeat::parent_node;
}

Ref<Material> resolve_material(CanvasItem node) {
	while (node.get_use_parent_material() && get_parent_item(node)) {
		node = get_parent_item(node);
	}
	return node.get_material();
}

std::optional<Affine> get_visual_offset(const CanvasItem& node) {
	static const bool is_supported =
	    get_singleton<ClassDB>().class_has_method("Control"_name, "is_offset_transform_enabled"_name, true);
	const auto control = is_supported ? node.as<Control>() : Control();
	if (!control || !control.get("offset_transform_enabled"_name).as<bool>() ||
	    !control.get("offset_transform_visual_only"_name).as<bool>()) {
		return std::nullopt;
	}
	const auto get_point = [&](const StringName& pixels, const StringName& ratio) {
		return control.get(pixels).as<vec2>() + control.get(ratio).as<vec2>() * control.get_size();
	};
	const vec2 pivot = get_point("offset_transform_pivot"_name, "offset_transform_pivot_ratio"_name);
	const vec2 scale = control.get("offset_transform_scale"_name).as<vec2>();
	const auto angle = control.get("offset_transform_rotation"_name).as<float>();
	const mat2 basis(vec2(std::cos(angle), std::sin(angle)) * scale.x,
	                 vec2(-std::sin(angle), std::cos(angle)) * scale.y);
	return Affine{basis, get_point("offset_transform_position"_name, "offset_transform_position_ratio"_name) + pivot -
	                         basis * pivot};
}

Affine get_drawn_transform(CanvasItem node, const CanvasItem& ancestor, Snapping snapping) {
	Affine combined;
	for (; node && node != ancestor; node = get_parent_item(node)) {
		Affine local = node.get_transform();
		if (snapping.transforms || (snapping.controls && node.as<Control>() && is_axis_aligned(local.basis))) {
			local.origin = glm::floor(local.origin + 0.5F);
		}
		combined = local * get_visual_offset(node).value_or(Affine()) * combined;
	}
	return combined;
}

void copy_inherited_state(const CanvasItem& node, Rid item, Snapping snapping) {
	const RenderingServer& server = get_rendering_server();
	server.canvas_item_set_interpolated(item, node.is_physics_interpolated_and_enabled());
	// The server applies the snapping of transforms itself.
	server.canvas_item_set_transform(item, get_drawn_transform(node, get_parent_item(node), {snapping.controls}));
	server.canvas_item_set_modulate(item, node.get_modulate());
	server.canvas_item_set_z_index(item, node.get_z_index());
	server.canvas_item_set_z_as_relative_to_parent(item, node.is_z_relative());
	server.canvas_item_set_draw_behind_parent(item, node.is_draw_behind_parent_enabled());
	server.canvas_item_set_visibility_layer(item, node.get_visibility_layer());
}

bool is_in_subtree(CanvasItem item, const CanvasItem& ancestor) {
	while (item && item != ancestor) {
		item = get_parent_item(item);
	}
	return item == ancestor;
}

} // namespace tiltcard::scene
