#include "render/raster/atlas_region.h"

#include "render/raster/atlas_page_pool.h"

namespace tiltcard::render {

using namespace binding;
using scene::create_canvas_item;

AtlasRegion::AtlasRegion() : clip_item(create_canvas_item({})), root_item(create_canvas_item(clip_item)) {
	get_rendering_server().canvas_item_set_clip(clip_item, true);
	set_drawn(false);
}

void AtlasRegion::allocate(AtlasPagePool& pool, const TexelGrid& new_grid, const RegionPlacement& new_placement) {
	if (!is_allocated() || new_grid.size != placed_grid.size || new_placement != placement) {
		deallocate();
		std::tie(page, corner) = pool.allocate(new_grid.size, new_placement);
		page->add(*this);
	}
	placed_grid = new_grid;
	placement = new_placement;
	get_rendering_server().canvas_item_set_custom_rect(clip_item, true, get_texels());
	attach();
}

void AtlasRegion::deallocate() {
	if (is_allocated()) {
		get_rendering_server().canvas_item_set_parent(clip_item, Rid());
		own_canvas = {};
		std::exchange(page, nullptr)->remove(*this);
	}
}

void AtlasRegion::set_world_transform(const std::optional<Affine>& card_to_world) {
	const bool has_changed = world_transform != card_to_world;
	world_transform = card_to_world;
	if (has_changed && is_allocated()) {
		attach();
	}
}

void AtlasRegion::attach() {
	const RenderingServer& server = get_rendering_server();
	const Affine to_page = Affine{.origin = corner} * placed_grid.to_texels();
	server.canvas_item_set_transform(root_item, to_page);
	if (!world_transform) {
		server.canvas_item_set_parent(clip_item, page->get_canvas());
		server.canvas_item_set_transform(clip_item, Affine());
		own_canvas = {};
		return;
	}
	if (!own_canvas) {
		own_canvas = page->create_canvas();
		server.canvas_item_set_parent(clip_item, own_canvas);
	}
	// The canvas maps the world onto the region, and the clip undoes that for all but world-space items.
	const Affine world_to_page = to_page * world_transform->inverse();
	page->set_canvas_transform(own_canvas, world_to_page);
	server.canvas_item_set_transform(clip_item, world_to_page.inverse());
}

void AtlasRegion::set_canvas_modulate(const Color& color) const {
	get_rendering_server().canvas_set_modulate(own_canvas, color);
}

void AtlasRegion::set_white_background(Rid material) {
	if (static_cast<bool>(material) == static_cast<bool>(background_item)) {
		return;
	}
	background_item = material ? create_canvas_item(clip_item) : OwnedRid();
	if (background_item) {
		const RenderingServer& server = get_rendering_server();
		server.canvas_item_set_material(background_item, material);
		server.canvas_item_set_z_index(background_item, -scene::max_z_index);
		server.canvas_item_set_draw_index(background_item, -1);
		server.canvas_item_add_rect(background_item, Rect().grown(AtlasPage::max_side_length + 1), Color::white(),
		                            false);
	}
}

void AtlasRegion::redraw(bool uses_back_buffer) {
	assert(is_allocated());
	if (uses_back_buffer) {
		page->note_back_buffer();
	}
	page->redraw(*this);
}

void AtlasRegion::set_drawn(bool drawn) const {
	get_rendering_server().canvas_item_set_visible(clip_item, drawn);
}

scene::TextureRegion AtlasRegion::get_texture_region() const {
	return is_allocated() ? scene::TextureRegion{page->get_texture(), placed_grid.get_covered_rect(), get_texels(),
	                                             vec2(1), placed_grid.basis}
	                      : scene::TextureRegion();
}

} // namespace tiltcard::render
