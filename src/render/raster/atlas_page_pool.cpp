#include "render/raster/atlas_page_pool.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::render {

namespace {

// Cards on one page share a draw call, but a page that grows must redraw them all.
constexpr int default_side_length = 2048;
constexpr int frames_before_shrinking = 30;
// While regions are still being allocated, the space is likely to be needed again.
constexpr int busy_frames_before_shrinking = 600;
constexpr ivec2 reserved_size{512, 512};

std::int64_t count_texels(ivec2 size) {
	return std::int64_t{size.x} * size.y;
}

template <class GetValue> std::int64_t sum_pages(const auto& pages, const GetValue& get_value) {
	return std::ranges::fold_left(pages, std::int64_t{0},
	                              [&](std::int64_t sum, const auto& page) { return sum + get_value(*page); });
}

} // namespace

AtlasPage& AtlasPagePool::add_page(const PageKey& key, ivec2 region_size, ivec2 min_size) {
	has_new_page = true;
	return *pages.emplace_back(std::make_unique<AtlasPage>(settings, clear_material, key,
	                                                       glm::max(region_size, default_side_length), min_size));
}

void AtlasPagePool::reserve_page() {
	if (!has_reserved_page) {
		has_reserved_page = true;
		add_page({}, {}, reserved_size);
		std::ranges::rotate(pages, pages.end() - 1);
	}
}

std::pair<AtlasPage*, ivec2> AtlasPagePool::allocate(ivec2 region_size, const RegionPlacement& placement) {
	idle_frame_count = 0;
	for (const auto& page : pages) {
		if (const auto corner = page->allocate(region_size, placement)) {
			return {page.get(), *corner};
		}
	}
	AtlasPage& page = add_page(placement.key, region_size, placement.key.screen_size);
	const std::optional<ivec2> corner = page.allocate(region_size, placement);
	assert(corner && "A new page is at least as large as the region.");
	return {&page, corner.value_or(ivec2())};
}

void AtlasPagePool::evict() {
	pages.resize(has_reserved_page ? 1 : 0);
	for (const auto& page : pages) {
		page->evict();
	}
	was_repacked = true;
}

bool AtlasPagePool::should_repack() const {
	const bool grows =
	    std::ranges::any_of(pages, [](const auto& page) { return page->is_packed() && page->must_grow(); });
	// A zoom leaves gaps that its next regions fill, and repacking redraws every region.
	return grows && !was_repacked && 4 * get_used_area() < get_area();
}

bool AtlasPagePool::is_shrink_due() {
	const std::int64_t allocated_area = get_area();
	const std::int64_t used = get_used_area();
	const bool has_changed = allocated_area != packed_area || 2 * used < packed_used_area;
	const bool is_underused = !is_minimal() && 3 * used < allocated_area && has_changed;
	underused_frame_count = is_underused ? underused_frame_count + 1 : 0;
	idle_frame_count = std::min(idle_frame_count + 1, frames_before_shrinking);
	const bool is_due =
	    underused_frame_count >=
	    (idle_frame_count == frames_before_shrinking ? frames_before_shrinking : busy_frames_before_shrinking);
	underused_frame_count = is_due ? 0 : underused_frame_count;
	return is_due;
}

bool AtlasPagePool::commit() {
	std::erase_if(pages, [](const auto& page) { return page->is_empty() && !page->is_packed(); });
	for (const auto& page : pages) {
		page->commit();
	}
	if (was_repacked) {
		was_repacked = false;
		packed_area = get_area();
		packed_used_area = get_used_area();
	}
	return std::exchange(has_new_page, false);
}

void AtlasPagePool::schedule_before(binding::Rid parent) const {
	for (const auto& page : pages) {
		page->schedule_before(parent);
	}
}

bool AtlasPagePool::is_minimal() const {
	return pages.empty() || (has_reserved_page && pages.size() == 1 &&
	                         pages.front()->get_required_size() == reserved_size && !pages.front()->has_back_buffer());
}

std::int64_t AtlasPagePool::get_byte_count() const {
	return sum_pages(pages, [this](const AtlasPage& page) {
		return page.is_empty() && !page.is_packed()
		           ? 0
		           : static_cast<std::int64_t>(static_cast<double>(count_texels(page.get_required_size())) *
		                                       settings.get_bytes_per_texel(page.has_back_buffer()));
	});
}

// Only a packed page can have gaps that repacking closes.
std::int64_t AtlasPagePool::get_area() const {
	return sum_pages(
	    pages, [](const AtlasPage& page) { return page.is_packed() ? count_texels(page.get_required_size()) : 0; });
}

std::int64_t AtlasPagePool::get_used_area() const {
	return sum_pages(pages, [](const AtlasPage& page) { return page.is_packed() ? page.get_used_area() : 0; });
}

} // namespace tiltcard::render
