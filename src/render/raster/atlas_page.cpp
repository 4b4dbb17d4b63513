#include "render/raster/atlas_page.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

AtlasPage::AtlasPage(const ViewportSettings& settings, Rid clear_material, const PageKey& key, ivec2 limit,
                     ivec2 min_size)
    : key(key), packer(limit), min_size(min_size), viewport(settings.create_viewport()),
      page_texture(get_rendering_server().viewport_get_texture(viewport)), region_canvas(create_canvas()),
      clear_canvas(create_canvas(1)), clear_item(scene::create_canvas_item(clear_canvas)) {
	get_rendering_server().canvas_item_set_material(clear_item, clear_material);
	if (key.lit_canvas) {
		// The engine takes its lights and occluders from every canvas of a viewport. The mask culls the nodes of this
		// one, since the inspector offers no such layer, and the clear canvas covers any other item.
		constexpr std::uint32_t private_visibility_layer = 1U << 31U;
		get_rendering_server().viewport_set_canvas_cull_mask(viewport, private_visibility_layer);
		get_rendering_server().viewport_attach_canvas(viewport, key.lit_canvas);
		get_rendering_server().viewport_set_canvas_stacking(viewport, key.lit_canvas, key.canvas_layer, 0);
	}
}

std::optional<ivec2> AtlasPage::allocate(ivec2 region_size, const RegionPlacement& placement) {
	if (placement.key != key || (key.kind == PageKey::Kind::exclusive && !is_empty())) {
		return std::nullopt;
	}
	if (key.kind != PageKey::Kind::screen_aligned) {
		may_shrink = may_shrink || !is_packed();
		return packer.allocate(region_size);
	}
	const auto overlaps = [&](const AtlasRegion* region) {
		return region->get_texels().intersection({placement.corner, region_size}).has_area();
	};
	return std::ranges::none_of(regions, overlaps) ? std::optional(placement.corner) : std::nullopt;
}

OwnedRid AtlasPage::create_canvas(int sublayer) const {
	OwnedRid canvas(get_rendering_server().canvas_create());
	get_rendering_server().viewport_attach_canvas(viewport, canvas);
	get_rendering_server().viewport_set_canvas_stacking(viewport, canvas, key.canvas_layer, sublayer);
	return canvas;
}

void AtlasPage::set_canvas_transform(Rid canvas, const Affine& transform) const {
	get_rendering_server().viewport_set_canvas_transform(viewport, canvas, transform);
	if (key.lit_canvas) {
		get_rendering_server().viewport_set_canvas_transform(viewport, key.lit_canvas, transform);
	}
}

void AtlasPage::remove(AtlasRegion& region) {
	if (key.kind != PageKey::Kind::screen_aligned) {
		packer.release(region.corner);
	}
	regions.remove(region);
	has_dirty_set_changed = has_dirty_set_changed || region.dirty_index.is_set();
	dirty_regions.remove(region);
	region.set_drawn(false);
}

void AtlasPage::evict() {
	while (!regions.empty()) {
		(*regions.begin())->deallocate();
	}
	may_shrink = true;
	// Only a resize frees the back buffer.
	size = std::exchange(is_back_buffer_allocated, false) ? ivec2() : size;
	get_rendering_server().viewport_set_size(viewport, size.x, size.y);
}

void AtlasPage::redraw(AtlasRegion& region) {
	region.is_stale = true;
	if (!region.dirty_index.is_set()) {
		dirty_regions.add(region);
		region.set_drawn(true);
		has_dirty_set_changed = true;
	}
}

bool AtlasPage::must_grow() const {
	const ivec2 extent = packer.get_extent();
	return extent.x > size.x || extent.y > size.y;
}

ivec2 AtlasPage::get_required_size() const {
	// A shader that reads the screen must find the edge of the page where the region ends.
	const int step = is_packed() ? 32 : 1;
	// Compatibility gives a smaller viewport no back buffer.
	constexpr int min_side_length = 48;
	if (!may_shrink && !must_grow()) {
		return size;
	}
	// A growing page gets some spare area, since each growth redraws it all.
	const ivec2 extent = packer.get_extent();
	const ivec2 padded = may_shrink ? extent : glm::mix(size, extent + extent / 8, glm::greaterThan(extent, size));
	const ivec2 rounded = glm::clamp((padded + step - 1) / step * step, min_side_length, max_side_length);
	const bool is_small = rounded.x <= min_size.x && rounded.y <= min_size.y;
	return is_small ? min_size : rounded;
}

void AtlasPage::commit() {
	const ivec2 old_size = std::exchange(size, get_required_size());
	const bool was_resized = size != old_size;
	may_shrink = false;
	if (was_resized) {
		get_rendering_server().viewport_set_size(viewport, size.x, size.y);
		for (AtlasRegion* region : regions) {
			redraw(*region);
		}
	}
	dirty_regions.retain([this](AtlasRegion& region) {
		if (!region.is_stale) {
			region.set_drawn(false);
			has_dirty_set_changed = true;
		}
		return std::exchange(region.is_stale, false);
	});
	if (!dirty_regions.empty() || was_resized) {
		clear_dirty_regions(was_resized);
		get_rendering_server().viewport_set_update_mode(viewport, RenderingServer::ViewportUpdateMode::once);
	}
}

void AtlasPage::clear_dirty_regions(bool is_new) {
	const RenderingServer& server = get_rendering_server();
	// Clearing the page is cheaper than clearing each region, unless the page is mostly empty. A new float texture may
	// hold NaNs, and those spread into a region even from a tap that gives them no weight.
	const bool clears =
	    is_new || (dirty_regions.size() == regions.size() && 2 * get_used_area() > std::int64_t{size.x} * size.y);
	const bool draws_clear_item = !clears || key.lit_canvas;
	server.viewport_set_clear_mode(viewport, clears ? RenderingServer::ViewportClearMode::only_next_frame
	                                                : RenderingServer::ViewportClearMode::never);
	server.canvas_item_set_visible(clear_item, draws_clear_item);
	if (draws_clear_item && has_dirty_set_changed) {
		has_dirty_set_changed = false;
		server.canvas_item_clear(clear_item);
		for (const AtlasRegion* region : dirty_regions) {
			server.canvas_item_add_rect(clear_item, region->get_texels(), Color(), false);
		}
	}
}

void AtlasPage::schedule_before(Rid parent) const {
	get_rendering_server().viewport_set_parent_viewport(viewport, parent);
	activate_last(viewport);
}

} // namespace tiltcard::render
