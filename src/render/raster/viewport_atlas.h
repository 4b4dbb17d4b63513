#pragma once

#include "render/invalidation/light_list.h"
#include "render/material/shader_library.h"
#include "render/raster/atlas_page_pool.h"
#include "render/raster/content_census.h"
#include "render/raster/world_views.h"
#include "scene/card_state.h"

namespace tiltcard::render {

// The atlas pages of one viewport's cards, and what was read of that viewport in this frame.
class ViewportAtlas {
public:
	ViewportAtlas(const binding::Viewport& viewport, ShaderLibrary& shaders) : viewport(viewport), shaders(shaders) {}

	// Reads the viewport, before any card is rendered. Returns whether its settings have changed.
	bool begin_frame(const WorldViews& world_views, const LightList& lights, bool has_scene_changed);
	// Schedules the pages that have dirty regions to be drawn before the viewport.
	void commit();

	const ViewportSettings& get_settings() const { return settings; }
	// Changes with the settings.
	std::uint32_t get_revision() const { return revision; }
	// From the viewport's canvas coordinates to its pixels.
	const Affine& get_pixel_transform() const { return canvas_to_pixels; }
	const Rect& get_pixel_rect() const { return pixel_rect; }
	std::span<const WorldViews::View> get_other_views() const { return other_views; }
	bool has_light() const { return is_lit; }
	ContentCensus& get_census() { return census; }

	// Returns the colour of the CanvasModulate that applies to `card`, or white.
	Color get_canvas_modulate(const scene::CardState& card);
	// Layers whose bounds are only estimated share a spare area. This is each one's share, in screens.
	float get_spare_screen_count() const;
	// Call it once a frame for each such layer.
	void note_unbounded_layer() { ++unbounded_layer_count; }

	// Makes the first hover of a card need no new page. Only the root viewport, of which there is one, keeps one.
	void reserve_page();
	AtlasPagePool& get_pool(int nesting_depth) { return get_pool_at(nesting_depth + 1); }
	// Its pages are drawn after those of every other pool, so they can read them.
	AtlasPagePool& get_shadow_mask_pool() { return get_pool_at(0); }
	std::span<const std::unique_ptr<AtlasPagePool>> get_pools() const { return page_pools; }
	// Call it when a face starts to show a SubViewport, which may be newer than its page and must be drawn first.
	void invalidate_page_order() { is_page_order_stale = true; }
	// Call it when a face gets a region. Other views of the world may show one that is outside any CanvasLayer.
	void note_face(bool is_in_world) { has_world_faces = has_world_faces || is_in_world; }

private:
	AtlasPagePool& get_pool_at(int index);
	void schedule_pages() const;

	binding::Viewport viewport;
	ShaderLibrary& shaders;
	ViewportSettings settings;
	std::uint32_t revision = 0;
	Affine canvas_to_pixels;
	Rect pixel_rect;
	std::vector<WorldViews::View> other_views;
	std::vector<std::unique_ptr<AtlasPagePool>> page_pools;
	std::vector<std::pair<binding::Rid, Color>> canvas_modulates; // Those read since the scene last changed, by canvas.
	std::vector<binding::Viewport> child_views;                   // The other views that are its child viewports.
	ContentCensus census;
	bool is_lit = false;
	int unbounded_layer_count = 0;
	int previous_unbounded_layer_count = 0;
	bool is_page_order_stale = false;
	bool has_world_faces = false;
};

} // namespace tiltcard::render
