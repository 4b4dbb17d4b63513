#include "render/raster/face_bounds.h"

#include "scene/card_geometry.h"

namespace tiltcard::render {

using namespace scene;

Affine get_pose_magnification(const CardState& card) {
	// Below this, resampling text twice would blur it more than the bicubic filter does.
	constexpr float min_magnification = 1.2F;
	float scale = 1;
	for (const CardState* level = &card; level != nullptr; level = level->outer) {
		scale *= get_rendered_pose(*level).get_magnification();
	}
	if (!(scale >= min_magnification)) [[likely]] {
		return {};
	}
	const vec2 center = card.rect.center();
	return Affine::scaled(vec2(scale), get_pose(card).face().project(center) - scale * center);
}

Affine get_exact_screen_transform(const CardState& card, const ViewportAtlas& atlas) {
	const Snapping snapping = atlas.get_settings().snapping;
	Affine canvas = atlas.get_pixel_transform() * card.node.get_canvas_transform();
	canvas.origin = snapping.transforms ? glm::floor(canvas.origin + 0.5F) : canvas.origin;
	return canvas * get_drawn_transform(card.node, {}, snapping);
}

bool can_rotate_region(const CardState& card) {
	return get_rendered_pose(card).is_flat() && card.specular == 0 && card.finishes.empty() && card.depth == 0;
}

Rect add_spare_margin(const RasterContext& context, const Rect& estimate) {
	const Affine to_screen = context.get_face_to_screen();
	const Rect screen = to_screen.inverse() * context.atlas.get_pixel_rect();
	const float screen_count = context.card.interaction.is_hovered ? 1 : context.atlas.get_spare_screen_count();
	if (screen_count >= 1) {
		return estimate.merged(screen);
	}
	// Solves (width + 2 margin) (height + 2 margin) = width height + spare area.
	const float spare_area =
	    screen_count * context.atlas.get_pixel_rect().area() / std::abs(glm::determinant(to_screen.basis));
	const float mean_side = 0.5F * (estimate.size.x + estimate.size.y);
	const float margin = 0.5F * (std::sqrt(mean_side * mean_side + spare_area) - mean_side);
	return estimate.merged(estimate.grown(margin).intersection(screen));
}

// Where a nested card or a repeat is drawn is not known here.
bool should_crop(const RasterContext& context, const Rect& bounds) {
	constexpr float max_screen_ratio = 1.5F;
	const CardState& card = context.card;
	const vec2 size = bounds.size * context.get_face_to_screen().scale();
	return get_max_component(size) > max_screen_ratio * get_max_component(context.atlas.get_pixel_rect().size) &&
	       card.depth == 0 && !card.may_repeat && !card.output.is_drawn_off_screen;
}

Rect crop_to_views(const RasterContext& context, const Homography& plane, const Rect& bounds, float padding) {
	const CardState& card = context.card;
	const auto crop = [&](const Affine& to_pixels, const Rect& view) {
		return Homography(to_pixels.homogeneous() * plane.homography())
		    .crop_to_view(bounds, view.grown(padding * view.size));
	};
	Rect visible = crop(context.node_to_screen, context.atlas.get_pixel_rect());
	for (const WorldViews::View& view : context.atlas.get_other_views()) {
		visible = card.is_in_canvas_layer
		              ? visible
		              : visible.merged(crop(view.world_to_pixels * card.node.get_global_transform(), view.pixel_rect));
	}
	return visible;
}

} // namespace tiltcard::render
