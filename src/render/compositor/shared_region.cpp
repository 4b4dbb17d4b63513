#include "render/compositor/shared_region.h"

namespace tiltcard::render {

using namespace binding;

SharedRegion::SharedRegion(const RegionContent& content, QuadBuffer& quad_buffer, ChangeCounters& change_counters)
    : content(content), change_counters(change_counters) {
	track_texture();
	const RenderingServer& server = get_rendering_server();
	const Rid item = region.get_root_item();
	server.canvas_item_set_default_texture_filter(item, scene::to_server_enum(content.filter));
	if (const auto* native = std::get_if<NativeDrawing>(&content.drawing)) {
		server.canvas_item_set_default_texture_repeat(item, scene::to_server_enum(native->repeat));
		native->texture.draw(item);
	} else if (const auto* drawing = std::get_if<QuadDrawing>(&content.drawing)) {
		server.canvas_item_set_material(item, drawing->material);
		server.canvas_item_set_custom_rect(item, true, content.grid.get_covered_rect());
		quads.begin(quad_buffer);
		quads.add(drawing->quad, drawing->texture, drawing->color, {});
		quads.draw([item](ItemStyle /*style*/) { return item; }, Color::white());
	}
}

// The old tracker lives until the new one is built, so that shared connections are kept.
void SharedRegion::track_texture() {
	TextureTracker tracker;
	tracker.add_texture(*content.tracked_texture, change_counters);
	textures = std::move(tracker);
}

std::uint32_t SharedRegion::update(bool has_source_changed) {
	const bool has_texture_changed = textures.poll();
	if (region.is_allocated() && !has_texture_changed && !has_source_changed) [[likely]] {
		return revision;
	}
	if (has_texture_changed) {
		track_texture();
	}
	if (ViewportAtlas& atlas = *content.atlas; !region.is_allocated()) {
		region.allocate(content.is_shadow_mask ? atlas.get_shadow_mask_pool() : atlas.get_pool(0), content.grid, {});
	}
	region.redraw(false);
	return ++revision;
}

std::size_t SharedRegionCache::ContentHash::operator()(const RegionContent& content) const {
	const auto* native = std::get_if<NativeDrawing>(&content.drawing);
	const auto* drawing = std::get_if<QuadDrawing>(&content.drawing);
	std::size_t hash = native != nullptr ? native->texture.texture->get_instance_id() : drawing->texture.id;
	for (const vec2 value :
	     {native != nullptr ? native->texture.placement.source.position : drawing->quad.texels.position,
	      content.grid.phase, vec2(content.grid.size)}) {
		hash = 31 * (31 * hash + std::hash<float>()(value.x)) + std::hash<float>()(value.y);
	}
	return hash;
}

std::shared_ptr<SharedRegion> SharedRegionCache::get_region(const RegionContent& content) {
	if (const auto found = regions.find(content); found != regions.end()) {
		return found->second.lock();
	}
	if (!quad_buffer.has_room_for_cache() || !budget.reserve_cache(*content.atlas, content.grid.size)) {
		return nullptr;
	}
	const std::shared_ptr<SharedRegion> region(
	    std::make_unique<SharedRegion>(content, quad_buffer, change_counters).release(), [this](SharedRegion* unused) {
		    const std::unique_ptr<SharedRegion> owned(unused);
		    regions.erase(owned->get_content());
	    });
	regions[content] = region;
	return region;
}

} // namespace tiltcard::render
