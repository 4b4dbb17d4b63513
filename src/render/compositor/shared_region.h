#pragma once

#include "render/compositor/quad_list.h"
#include "render/invalidation/texture_tracker.h"
#include "render/raster/atlas_budget.h"

#include <variant>

namespace tiltcard::render {

// A texture as the engine draws it.
struct NativeDrawing {
	scene::CardTexture texture;
	binding::TextureRepeat repeat{};

	bool operator==(const NativeDrawing&) const = default;
};

// One quad of the card shader.
struct QuadDrawing {
	Quad quad;
	binding::Rid texture;
	binding::Rid material;
	Color color = Color::white();

	bool operator==(const QuadDrawing&) const = default;
};

// All that determines the pixels of a SharedRegion, apart from the pixels of its texture.
struct RegionContent {
	ViewportAtlas* atlas = nullptr;
	binding::Ref<binding::Texture2D> tracked_texture; // Null if the drawing reads an atlas region.
	bool is_shadow_mask = false;
	TexelGrid grid;
	binding::TextureFilter filter{};
	std::variant<NativeDrawing, QuadDrawing> drawing;

	bool operator==(const RegionContent&) const = default;
};

// An atlas region that is drawn once, for all the cards that need its content.
class SharedRegion {
public:
	SharedRegion(const RegionContent& content, QuadBuffer& quad_buffer, ChangeCounters& change_counters);

	// False if the texture can change undetected, or has a normal map, which a copy would lose.
	bool is_exact() const { return !textures.is_live() && !textures.has_normal_map(); }
	// Each user calls it in every frame, since a pool may have evicted the region. `has_source_changed` is for an atlas
	// region that the drawing reads. Returns a revision, which changes whenever the region is drawn.
	std::uint32_t update(bool has_source_changed);

	const RegionContent& get_content() const { return content; }
	// Its target is the rectangle that the grid covers.
	scene::TextureRegion get_texture_region() const { return region.get_texture_region(); }

private:
	void track_texture();

	RegionContent content;
	ChangeCounters& change_counters;
	TextureTracker textures;
	AtlasRegion region;
	QuadList quads;
	std::uint32_t revision = 0;
};

// Finds the SharedRegion with a given content, for as long as any user holds it.
class SharedRegionCache {
public:
	SharedRegionCache(QuadBuffer& quad_buffer, ChangeCounters& change_counters, AtlasBudget& budget)
	    : quad_buffer(quad_buffer), change_counters(change_counters), budget(budget) {}

	// Returns null if the region is new and there is no room for it.
	std::shared_ptr<SharedRegion> get_region(const RegionContent& content);

private:
	struct ContentHash {
		std::size_t operator()(const RegionContent& content) const;
	};

	QuadBuffer& quad_buffer;
	ChangeCounters& change_counters;
	AtlasBudget& budget;
	std::unordered_map<RegionContent, std::weak_ptr<SharedRegion>, ContentHash> regions;
};

} // namespace tiltcard::render
