#include "input/control_search.h"

#include "core/texture_fit.h"
#include "input/face_points.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::input {

using namespace binding;

namespace {

bool takes_mouse(const Control& control) {
	return control && control.get_mouse_filter_with_override() != Control::MouseFilter::ignore;
}

// The mask is stretched as the button's texture is.
bool is_in_click_mask(const TextureButton& button, const BitMap& mask, vec2 local) {
	const vec2 mask_size(mask.get_size());
	const Ref<Texture2D> texture = button.get_texture_normal();
	const auto stretch = static_cast<Stretch>(button.get_stretch_mode());
	vec2 texel = local;
	if (texture && stretch == Stretch::tile) {
		texel = get_local_rect(button).contains(local) ? glm::mod(local, mask_size) : local;
	} else if (texture) {
		const Placement placement = fit_texture(texture->get_size(), button.get_size(), stretch);
		const Rect source = Rect{local, {}}.relative_to(placement.target).mapped_into(placement.source);
		texel = placement.target.contains(local) ? source.position * mask_size / texture->get_size() : vec2(-1);
	}
	return Rect{{}, mask_size}.contains(texel) && mask.get_bitv(ivec2(texel));
}

// Appends the Controls with no Control above them, in tree order. The engine picks each of these separately.
void collect_roots(const Node& parent, bool is_below_control, std::vector<Control>& roots) {
	for_each_child(parent, [&](const Node& child) {
		const auto item = child.as<CanvasItem>();
		if (child.as<Viewport>()) {
			return;
		}
		const bool is_nested = is_below_control && item && !item.is_set_as_top_level();
		const auto control = child.as<Control>();
		if (control && !is_nested && control.is_visible_in_tree()) {
			roots.push_back(control);
		}
		collect_roots(child, is_nested || control, roots);
	});
}

} // namespace

bool has_point(const Control& control, vec2 local) {
	if (control.has_script_method("_has_point"_name)) {
		return Variant(control).call("_has_point"_name, local).as<bool>();
	}
	const auto button = control.as<TextureButton>();
	const Ref<BitMap> mask = button ? button.get_click_mask() : Ref<BitMap>();
	return mask ? is_in_click_mask(button, *mask, local) : get_local_rect(control).contains(local);
}

CanvasItem find_control_at(const CanvasItem& item, vec2 point, CardHandling card_handling) {
	if (const scene::CardState* card = scene::get_card(item)) {
		return card_handling == CardHandling::use_hit_test && card->interaction.has_picked_control ? item
		                                                                                           : CanvasItem();
	}
	if (!item.is_visible() || is_helper_node(item)) {
		return {};
	}
	const vec2 local = item.get_transform().inverse() * point;
	const auto control = item.as<Control>();
	if (!std::isfinite(local.x + local.y) ||
	    (control && control.is_clipping_contents() && !has_point(control, local))) {
		return {};
	}
	for (int index = item.get_child_count(true) - 1; index >= 0; --index) {
		const auto child = item.get_child(index, true).as<CanvasItem>();
		if (const CanvasItem found =
		        child && !child.is_set_as_top_level() ? find_control_at(child, local, card_handling) : CanvasItem()) {
			return found;
		}
	}
	return takes_mouse(control) && has_point(control, local) ? item : CanvasItem();
}

CanvasItem find_control_in_viewport(const Viewport& viewport, vec2 point) {
	std::vector<Control> roots;
	collect_roots(viewport, false, roots);
	std::ranges::stable_sort(roots, {}, [](const Control& root) {
		const CanvasLayer layer = root.get_canvas_layer_node();
		return layer ? layer.get_layer() : 0;
	});
	for (const Control& root : roots | std::views::reverse) {
		const CanvasItem parent = get_parent_item(root);
		const Affine to_viewport = parent ? parent.get_global_transform_with_canvas() : root.get_canvas_transform();
		// The Controls of a TiltCard2D are roots too. The hit test has found those.
		const bool is_on_face = parent && find_card(parent) != nullptr;
		if (const CanvasItem found =
		        is_on_face ? CanvasItem()
		                   : find_control_at(root, to_viewport.inverse() * point, CardHandling::use_hit_test)) {
			return found;
		}
	}
	return {};
}

bool may_be_hit(const CanvasItem& item, vec2 point) {
	// On the edge of a Control, the engine's own arithmetic may round the other way.
	constexpr float rounding_margin = 0.1F;
	if (!item.is_visible()) {
		return false;
	}
	const vec2 local = item.get_transform().inverse() * point;
	if (const auto control = item.as<Control>()) {
		const bool is_inside = get_local_rect(control).grown(rounding_margin).contains(local);
		if (is_inside ? takes_mouse(control) : control.is_clipping_contents()) {
			return is_inside;
		}
	}
	return any_child_item(item, [&](const CanvasItem& child) { return may_be_hit(child, local); });
}

bool has_scripted_pick(const CanvasItem& item) {
	return item.is_visible() && (item.has_script_method("_has_point"_name) || any_child_item(item, has_scripted_pick));
}

} // namespace tiltcard::input
