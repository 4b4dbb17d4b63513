#include "input/area_pick_adapter.h"

#include "input/face_points.h"

namespace tiltcard::input {

using namespace binding;
using namespace scene;

void AreaPickAdapter::align_areas(const HitResult& hits, vec2 point) {
	restore();
	for (const HitResult::Candidate& candidate : hits.candidates) {
		align_below(candidate.card->node, *candidate.card, point);
	}
}

void AreaPickAdapter::align_below(const CanvasItem& item, const CardState& card, vec2 point) {
	for_each_child_item(item, [&](const CanvasItem& child) {
		if (get_card(child) != nullptr || !child.is_visible()) {
			return;
		}
		align_below(child, card, point);
		const auto area = child.as<Area2D>();
		if (!area || !area.is_pickable()) {
			return;
		}
		// The perspective, linearized at the pointer: it also serves the other events of the tick, which are near.
		constexpr float step = 8;
		const vec2 local = to_item_point(area, &card, point);
		const mat2 basis((to_item_point(area, &card, point + vec2(step, 0)) - local) / step,
		                 (to_item_point(area, &card, point + vec2(0, step)) - local) / step);
		Affine transform = area.get_canvas_transform().inverse() * Affine{basis, local - basis * point}.inverse();
		if (is_hidden_at(area, &card, point) || !std::isnormal(glm::determinant(transform.basis))) {
			constexpr vec2 out_of_range(1e6F);
			transform = Affine{.origin = out_of_range} * area.get_global_transform();
		}
		get_singleton<PhysicsServer2D>().area_set_transform(area.get_rid(), transform);
		moved_areas.emplace_back(area);
	});
}

void AreaPickAdapter::restore() {
	for (const Weak<Area2D>& moved : moved_areas) {
		if (const Area2D area = moved.get(); area && area.is_inside_tree()) {
			get_singleton<PhysicsServer2D>().area_set_transform(area.get_rid(), area.get_global_transform());
		}
	}
	moved_areas.clear();
}

} // namespace tiltcard::input
