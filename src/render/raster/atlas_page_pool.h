#pragma once

#include "render/raster/atlas_page.h"

#include <memory>

namespace tiltcard::render {

// The pages of the cards that share a viewport and a depth of nesting.
class AtlasPagePool {
public:
	AtlasPagePool(const ViewportSettings& settings, binding::Rid clear_material)
	    : settings(settings), clear_material(clear_material) {}

	// Keeps one small page from now on, even while it is empty.
	void reserve_page();
	std::pair<AtlasPage*, ivec2> allocate(ivec2 region_size, const RegionPlacement& placement);
	// Deallocates every region, so that all are packed again with no gaps.
	void evict();

	// Whether a page is about to grow although repacking would avoid that.
	bool should_repack() const;
	// Whether it has been evicted since the last commit, so that it has no gaps.
	bool is_freshly_packed() const { return was_repacked; }
	// Called once a frame. Returns true once the pages have been far too large for a while.
	bool is_shrink_due();

	// Returns whether a page was added since the last commit.
	bool commit();
	void schedule_before(binding::Rid parent) const;

	std::int64_t get_byte_count() const;
	// Whether it holds nothing but its reserved page.
	bool is_minimal() const;

private:
	AtlasPage& add_page(const PageKey& key, ivec2 region_size, ivec2 min_size);
	std::int64_t get_area() const;
	std::int64_t get_used_area() const;

	ViewportSettings settings;
	binding::Rid clear_material;
	std::vector<std::unique_ptr<AtlasPage>> pages;
	bool has_reserved_page = false; // It is the first.
	bool has_new_page = false;
	bool was_repacked = true;
	// As the last fresh packing left them: a second one would gain nothing until these change.
	std::int64_t packed_area = 0;
	std::int64_t packed_used_area = 0;
	int underused_frame_count = 0;
	int idle_frame_count = 0; // Since the last allocation.
};

} // namespace tiltcard::render
