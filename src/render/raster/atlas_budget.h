#pragma once

#include "render/raster/viewport_atlas.h"

namespace tiltcard::render {

// Keeps the pages of all viewports within a number of bytes, first by dropping the caches that cards can
// do without, and then by lowering every face's resolution.
class AtlasBudget {
public:
	using Atlases = std::span<ViewportAtlas* const>;

	void set_limit(std::int64_t bytes) { limit = bytes; }
	// What a face's resolution is multiplied by, up to 1.
	float get_quality() const { return current_quality; }

	// Call it before the cards are rendered.
	void begin_frame(bool allows_optional_caches) { are_caches_revoked = !allows_optional_caches; }
	// If false, every optional cache must be dropped.
	bool allows_caches() const { return !are_caches_revoked && current_quality == 1; }
	// Returns whether a new optional cache of `texel_size` fits, and if so counts it.
	bool reserve_cache(const ViewportAtlas& atlas, vec2 texel_size);
	// Each card with an optional cache calls it whenever it is rendered.
	void note_cache() { has_caches = true; }

	// Call it after the cards are rendered. Returns true if it evicted regions: the cards must be rendered again.
	bool rebalance(Atlases atlases);
	// Call it once a frame, drawn or not. Returns true if it evicted regions: a frame must be drawn.
	bool reclaim_memory(Atlases atlases);

private:
	void change_quality(float quality, Atlases atlases);

	std::int64_t limit = 0;
	float current_quality = 1;
	// What the pages held when quality last fell, so that it does not rise only to fall again.
	std::int64_t bytes_after_reduction = 0;
	std::int64_t limit_at_reduction = 0;
	bool was_quality_reduced = false;
	double spare_cache_bytes = 0;
	bool has_caches = false; // One was noted since the last rebalance().
	bool are_caches_revoked = false;
};

} // namespace tiltcard::render
