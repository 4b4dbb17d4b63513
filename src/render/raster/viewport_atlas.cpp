#include "render/raster/viewport_atlas.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::render {

using namespace binding;

namespace {

bool is_below_card(Node node) {
	while (node && scene::get_card(node) == nullptr && !node.as<Viewport>()) {
		node = node.get_parent();
	}
	return scene::get_card(node) != nullptr;
}

} // namespace

bool ViewportAtlas::begin_frame(const WorldViews& world_views, const LightList& lights, bool has_scene_changed) {
	previous_unbounded_layer_count = std::exchange(unbounded_layer_count, 0);
	if (!has_scene_changed && revision > 0) {
		return false;
	}
	is_lit = lights.has_light_in(viewport);
	canvas_to_pixels = render::get_pixel_transform(viewport);
	pixel_rect = render::get_pixel_rect(viewport);
	world_views.find_other_views(viewport, other_views);
	canvas_modulates.clear();
	const ViewportSettings current = ViewportSettings::read_from(viewport);
	if (current == settings) {
		return false;
	}
	settings = current;
	++revision;
	page_pools.clear();
	return true;
}

Color ViewportAtlas::get_canvas_modulate(const scene::CardState& card) {
	for (const auto& [canvas, color] : canvas_modulates) {
		if (canvas == card.canvas) {
			return color;
		}
	}
	// The engine keeps the visible ones of each canvas in this group.
	const Node node =
	    viewport.get_tree().get_first_node_in_group(StringName("_canvas_modulate_" + std::to_string(card.canvas.id)));
	return canvas_modulates.emplace_back(card.canvas, node ? node.get("color"_name).as<Color>() : Color::white())
	    .second;
}

float ViewportAtlas::get_spare_screen_count() const {
	constexpr float max_spare_area = 2 * 1920 * 1080;
	const float total_screen_count = std::min(2.0F, max_spare_area / pixel_rect.area());
	return total_screen_count /
	       static_cast<float>(std::max({unbounded_layer_count, previous_unbounded_layer_count, 1}));
}

void ViewportAtlas::reserve_page() {
	if (!viewport.get_parent()) {
		get_pool(0).reserve_page();
	}
}

AtlasPagePool& ViewportAtlas::get_pool_at(int index) {
	while (std::ssize(page_pools) <= index) {
		page_pools.push_back(std::make_unique<AtlasPagePool>(settings, shaders.get_clear_material()));
	}
	return *page_pools[index];
}

void ViewportAtlas::commit() {
	for (const auto& pool : page_pools) {
		is_page_order_stale = pool->commit() || is_page_order_stale;
	}
	std::vector<Viewport> current_child_views;
	for (const WorldViews::View& view : other_views) {
		if (const Node parent = view.viewport.get_parent();
		    has_world_faces && parent && parent.get_viewport() == viewport) {
			current_child_views.push_back(view.viewport);
		}
	}
	if (std::exchange(is_page_order_stale, false) || current_child_views != child_views) {
		child_views = std::move(current_child_views);
		schedule_pages();
	}
}

// The engine draws the children of a viewport in the order of their activation. A page must follow the viewports
// that its faces show, and precede those that show its faces.
void ViewportAtlas::schedule_pages() const {
	// The deepest first, since outer faces contain inner ones.
	for (const auto& pool : page_pools | std::views::reverse) {
		pool->schedule_before(viewport.get_viewport_rid());
	}
	if (child_views.empty()) {
		return;
	}
	// The viewports after such a view may show it, so they keep their order too.
	bool is_after_view = false;
	for (const Viewport& child : list_viewports(viewport.get_tree())) {
		const Node parent = child.get_parent();
		is_after_view = is_after_view || std::ranges::contains(child_views, child);
		// A hidden window is not active.
		const bool is_active = !child.as<Window>() || child.get("visible"_name).as<bool>();
		if (is_after_view && is_active && parent && parent.get_viewport() == viewport &&
		    (std::ranges::contains(child_views, child) || !is_below_card(parent))) {
			activate_last(child.get_viewport_rid());
		}
	}
}

} // namespace tiltcard::render
