#include "input/face_points.h"

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

vec2 unproject_to_layer(const CardState& card, const Layer& layer, vec2 local) {
	return card.rect.has_area() ? get_pose(card).layer(layer.depth).unproject_clamped(local) : local;
}

bool is_layer_shown_at(const CardState& card, const Layer& layer, vec2 local) {
	return layer.side == get_content_side(card) &&
	       (!layer.window.has_area() || get_pose(card).face().covers(layer.window, local));
}

} // namespace

CardState* find_card(CanvasItem item) {
	for (; item; item = get_parent_item(item)) {
		if (CardState* card = get_card(item)) {
			return card;
		}
	}
	return nullptr;
}

const Layer& find_layer(const CardState& card, CanvasItem item) {
	while (item && get_parent_item(item) != card.node) {
		item = get_parent_item(item);
	}
	return get_layer(item);
}

CardState* find_hiding_card(const CanvasItem& item) {
	CardState* hiding_card = nullptr;
	for (CardState* card = find_enclosing_card(item); card != nullptr; card = card->outer) {
		hiding_card = find_layer(*card, item).side != get_content_side(*card) ? card : hiding_card;
	}
	return hiding_card;
}

std::optional<vec2> unproject_to_visible_layer(const CardState& card, const Layer& layer, vec2 local) {
	if (!is_layer_shown_at(card, layer, local)) {
		return std::nullopt;
	}
	const vec2 flat = unproject_to_layer(card, layer, local);
	const bool clips = card.is_control && Control(card.node.get_pointer()).is_clipping_contents();
	return !clips || card.rect.contains(flat) ? std::optional(flat) : std::nullopt;
}

vec2 to_item_point(const CanvasItem& item, const CardState* outer, vec2 point) {
	if (outer != nullptr) {
		const vec2 flat = unproject_to_layer(*outer, find_layer(*outer, item), to_local_point(*outer, point));
		point = outer->node.get_global_transform_with_canvas() * flat;
	}
	return item.get_global_transform_with_canvas().inverse() * point;
}

bool is_hidden_at(const CanvasItem& item, const CardState* outer, vec2 point) {
	for (; outer != nullptr; outer = outer->outer) {
		if (!is_drawn(*outer) || !is_layer_shown_at(*outer, find_layer(*outer, item), to_local_point(*outer, point))) {
			return true;
		}
	}
	return false;
}

vec2 to_viewport_point(const CanvasItem& item, vec2 local) {
	vec2 point = item.get_global_transform_with_canvas() * local;
	for (const CardState* card = find_enclosing_card(item); card != nullptr; card = card->outer) {
		if (card->rect.has_area()) {
			const Affine to_viewport = card->node.get_global_transform_with_canvas();
			point = to_viewport *
			        get_pose(*card).layer(find_layer(*card, item).depth).project(to_viewport.inverse() * point);
		}
	}
	return point;
}

bool is_clipped_by_ancestor(const CardState& card, vec2 local) {
	const CanvasItem limit = card.outer != nullptr ? card.outer->node : CanvasItem();
	for (CanvasItem item = card.node; item != limit && get_parent_item(item);) {
		local = item.get_transform() * local;
		item = get_parent_item(item);
		const auto control = item.as<Control>();
		if (control && control.is_clipping_contents() && !get_local_rect(control).contains(local)) {
			return true;
		}
	}
	return false;
}

} // namespace tiltcard::input
