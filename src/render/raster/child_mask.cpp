#include "render/raster/child_mask.h"

#include "scene/canvas_items.h"

namespace tiltcard::render {

using namespace binding;

namespace {

using GroupMode = RenderingServer::CanvasGroupMode;

void set_group_and_material(Rid item, GroupMode mode, Rid material) {
	scene::set_canvas_group(item, mode);
	get_rendering_server().canvas_item_set_material(item, material);
}

} // namespace

void ChildMask::apply(Rid item, CanvasItem::ClipChildrenMode mode, Rid material, ShaderLibrary& shaders) {
	// A mask with its own material defines its own masking.
	if (mode == CanvasItem::ClipChildrenMode::disabled || material) {
		set_group_and_material(item, static_cast<GroupMode>(mode), material);
		filler_item = {};
		return;
	}
	set_group_and_material(item, GroupMode::transparent,
	                       shaders.get_mask_material(mode == CanvasItem::ClipChildrenMode::and_draw));
	// The engine skips an empty group, and the mask's own drawing with it.
	filler_item = scene::create_canvas_item(item);
	get_rendering_server().canvas_item_add_rect(filler_item, Rect{{}, vec2(1)}, Color(), false);
	get_rendering_server().canvas_item_set_custom_rect(filler_item, true, Rect().grown(1e4F));
}

// Setting a material, even the same one, overwrites the mask's and emits only `property_list_changed`.
NodeMask::NodeMask(const CanvasItem& node, ShaderLibrary& shaders)
    : node(node), shaders(shaders),
      material_connection(node, "property_list_changed"_name, [this](const Variant&) { refresh(); }) {}

NodeMask::~NodeMask() {
	if (const CanvasItem item = node.get()) {
		set_group_and_material(item.get_canvas_item(), static_cast<GroupMode>(item.get_clip_children_mode()),
		                       get_rid_or_null(item.get_material()));
	}
}

void NodeMask::refresh() {
	const CanvasItem item = node.get();
	mask.apply(item.get_canvas_item(), item.get_clip_children_mode(), get_rid_or_null(item.get_material()), shaders);
}

std::shared_ptr<NodeMask> NodeMaskCache::get_mask(const CanvasItem& node, ShaderLibrary& shaders) {
	// The engine ignores `clip_children` on a node that sorts by y, and on a CanvasGroup.
	if (node.is_y_sort_enabled() || node.as<CanvasGroup>()) {
		return nullptr;
	}
	std::erase_if(masks, [](const auto& entry) { return entry.second.expired(); });
	std::weak_ptr<NodeMask>& existing = masks[node.get_instance_id()];
	std::shared_ptr<NodeMask> mask = existing.lock();
	if (!mask) {
		existing = mask = std::make_shared<NodeMask>(node, shaders);
	}
	mask->refresh();
	return mask;
}

} // namespace tiltcard::render
