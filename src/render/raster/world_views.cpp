#include "render/raster/world_views.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::render {

using namespace binding;

std::vector<Viewport> list_viewports(const SceneTree& tree) {
	return tree.get_nodes_in_group("_viewports"_name).items() | std::views::transform(&Variant::as<Viewport>) |
	       std::ranges::to<std::vector>();
}

void WorldViews::update(const SceneTree& tree, std::uint64_t tree_revision) {
	if (revision != tree_revision) {
		revision = tree_revision;
		views.clear();
		for (const Viewport& viewport : list_viewports(tree)) {
			views.push_back({.viewport = viewport});
		}
	}
	for (View& view : views) {
		view.world = view.viewport.find_world_2d()->get_pointer();
	}
	if (!std::ranges::is_sorted(views, {}, &View::world)) {
		std::ranges::stable_sort(views, {}, &View::world);
	}
}

void WorldViews::find_other_views(const Viewport& viewport, std::vector<View>& result) const {
	result.clear();
	for (const View& view :
	     std::ranges::equal_range(views, viewport.find_world_2d()->get_pointer(), {}, &View::world)) {
		if (view.viewport != viewport) {
			result.push_back({view.viewport, view.world,
			                  get_pixel_transform(view.viewport) * view.viewport.get_canvas_transform(),
			                  get_pixel_rect(view.viewport)});
		}
	}
}

} // namespace tiltcard::render
