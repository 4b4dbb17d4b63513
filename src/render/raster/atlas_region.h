#pragma once

#include "core/intrusive_set.h"
#include "core/texel_grid.h"
#include "render/raster/page_key.h"
#include "scene/card_texture.h"

namespace tiltcard::render {

class AtlasPage;
class AtlasPagePool;

// A rectangle of a page, and the canvas item whose children are drawn into it.
class AtlasRegion {
public:
	AtlasRegion();
	AtlasRegion(const AtlasRegion&) = delete;
	AtlasRegion(AtlasRegion&&) = delete;
	AtlasRegion& operator=(const AtlasRegion&) = delete;
	AtlasRegion& operator=(AtlasRegion&&) = delete;
	~AtlasRegion() { deallocate(); }

	// Its coordinates are the card's.
	binding::Rid get_root_item() const { return root_item; }

	// A pool may deallocate it at any time between frames.
	bool is_allocated() const { return page != nullptr; }
	void allocate(AtlasPagePool& pool, const TexelGrid& new_grid, const RegionPlacement& new_placement);
	void deallocate();

	// For content that is drawn in world coordinates: where the card is in its own canvas.
	void set_world_transform(const std::optional<Affine>& card_to_world);
	// It needs a world transform.
	void set_canvas_modulate(const Color& color) const;
	// With a `material`, the region is cleared to white with that. Otherwise it is transparent.
	void set_white_background(binding::Rid material);
	void redraw(bool uses_back_buffer);

	const TexelGrid& get_grid() const { return placed_grid; }
	const RegionPlacement& get_placement() const { return placement; }
	Rect get_texels() const { return {corner, placed_grid.size}; }
	// Its texture is null unless the region is allocated.
	scene::TextureRegion get_texture_region() const;

private:
	friend class AtlasPage;

	void attach();
	void set_drawn(bool drawn) const;

	AtlasPage* page = nullptr;
	ivec2 corner{};
	TexelGrid placed_grid;
	RegionPlacement placement;
	std::optional<Affine> world_transform;
	binding::OwnedRid own_canvas;
	binding::OwnedRid clip_item;
	binding::OwnedRid root_item;
	binding::OwnedRid background_item;
	SetIndex page_index;
	SetIndex dirty_index;
	bool is_stale = false;
};

} // namespace tiltcard::render
