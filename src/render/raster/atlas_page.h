#pragma once

#include "core/shelf_packer.h"
#include "render/raster/atlas_region.h"
#include "render/raster/viewport_settings.h"

namespace tiltcard::render {

// An off-screen viewport that holds many regions, and draws only those that changed.
class AtlasPage {
public:
	// Every GPU that runs Godot 4 has textures this large.
	static constexpr int max_side_length = 4096;

	// Its regions extend to at most `limit`, and it is never smaller than `min_size`.
	AtlasPage(const ViewportSettings& settings, binding::Rid clear_material, const PageKey& key, ivec2 limit,
	          ivec2 min_size);
	AtlasPage(const AtlasPage&) = delete;
	AtlasPage(AtlasPage&&) = delete;
	AtlasPage& operator=(const AtlasPage&) = delete;
	AtlasPage& operator=(AtlasPage&&) = delete;
	~AtlasPage() { evict(); }

	// Returns the top-left corner, or nothing if the page cannot take the region.
	std::optional<ivec2> allocate(ivec2 region_size, const RegionPlacement& placement);
	void add(AtlasRegion& region) { regions.add(region); }
	void remove(AtlasRegion& region);
	// Deallocates every region. The page then shrinks to what is allocated before the next commit.
	void evict();

	void redraw(AtlasRegion& region);
	// Sizes the page and schedules its dirty regions to be drawn.
	void commit();
	// Makes the page draw before the viewport `parent`, and after all the children that it now has.
	void schedule_before(binding::Rid parent) const;

	binding::Rid get_texture() const { return page_texture; }
	binding::Rid get_canvas() const { return region_canvas; }
	binding::OwnedRid create_canvas(int sublayer = 2) const;
	// It moves the lit canvas too.
	void set_canvas_transform(binding::Rid canvas, const Affine& transform) const;

	bool is_packed() const { return key.kind == PageKey::Kind::packed; }
	bool is_empty() const { return regions.empty(); }
	// The engine adds a back buffer when an item first needs one, and keeps it until the page is resized.
	void note_back_buffer() { is_back_buffer_allocated = true; }
	bool has_back_buffer() const { return is_back_buffer_allocated; }
	bool must_grow() const;
	ivec2 get_required_size() const;
	std::int64_t get_used_area() const { return packer.get_used_area(); }

private:
	void clear_dirty_regions(bool is_new);

	PageKey key;
	ShelfPacker packer;
	ivec2 min_size;
	ivec2 size{};
	bool may_shrink = true;
	bool is_back_buffer_allocated = false;
	IntrusiveSet<AtlasRegion, &AtlasRegion::page_index> regions;
	IntrusiveSet<AtlasRegion, &AtlasRegion::dirty_index> dirty_regions; // Those that are visible on the canvas.
	bool has_dirty_set_changed = false;
	binding::OwnedRid viewport;
	binding::Rid page_texture;
	binding::OwnedRid region_canvas;
	// A canvas of its own, so that nothing in a region can sort under it.
	binding::OwnedRid clear_canvas;
	binding::OwnedRid clear_item;
};

} // namespace tiltcard::render
