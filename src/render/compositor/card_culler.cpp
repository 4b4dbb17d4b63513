#include "render/compositor/card_culler.h"

#include <algorithm>

namespace tiltcard::render {

namespace {

bool overlaps_view(const Rect& bounds, const Affine& to_pixels, const Rect& view, bool is_nested) {
	const vec2 half_size =
	    0.5F * (glm::abs(to_pixels.basis[0]) * bounds.size.x + glm::abs(to_pixels.basis[1]) * bounds.size.y);
	// The cards around a nested card move it further.
	const vec2 max_distance = half_size + (is_nested ? 1.0F : 0.5F) * view.size;
	return glm::all(glm::lessThan(glm::abs(to_pixels * bounds.center() - view.center()), max_distance));
}

} // namespace

bool is_in_any_view(const scene::CardState& card, const Rect& bounds, const Affine& to_screen,
                    const ViewportAtlas& atlas) {
	if (overlaps_view(bounds, to_screen, atlas.get_pixel_rect(), card.depth > 0)) {
		return true;
	}
	if (card.is_in_canvas_layer || atlas.get_other_views().empty()) {
		return false;
	}
	const Affine to_world = card.node.get_global_transform();
	return std::ranges::any_of(atlas.get_other_views(), [&](const WorldViews::View& view) {
		return overlaps_view(bounds, view.world_to_pixels * to_world, view.pixel_rect, card.depth > 0);
	});
}

bool OffScreenDetector::update(scene::CardState& card, binding::Rid item, const Rect& bounds,
                               bool& needs_another_frame) {
	// A page is not drawn in every frame, so a notifier inside one would report nothing useful.
	const scene::CardState* outermost_face = nullptr;
	for (const scene::CardState* outer = card.outer; outer != nullptr; outer = outer->outer) {
		outermost_face = outer->output.is_rasterized ? outer : outermost_face;
	}
	if (outermost_face != nullptr) {
		return outermost_face->output.is_drawn_off_screen;
	}
	if (!notifier) {
		notifier = std::make_unique<VisibilityNotifier>(item, card.output.is_rasterized);
	}
	notifier->update(bounds);
	card.output.is_drawn_off_screen = notifier->is_visible();
	needs_another_frame = needs_another_frame || notifier->is_presumed_visible();
	return notifier->is_visible() || notifier->is_presumed_visible();
}

void OffScreenDetector::reset(scene::CardState& card) {
	notifier.reset();
	card.output.is_drawn_off_screen = false;
}

} // namespace tiltcard::render
