#include "render/raster/atlas_budget.h"

#include <algorithm>

namespace tiltcard::render {

namespace {

constexpr float min_quality = 1.0F / 64;

template <class Visit> void for_each_pool(AtlasBudget::Atlases atlases, const Visit& visit) {
	for (const ViewportAtlas* atlas : atlases) {
		for (const auto& pool : atlas->get_pools()) {
			visit(*pool);
		}
	}
}

template <class Test> bool evict_where(AtlasBudget::Atlases atlases, const Test& test) {
	bool evicted = false;
	for_each_pool(atlases, [&](AtlasPagePool& pool) {
		if (test(pool)) {
			pool.evict();
			evicted = true;
		}
	});
	return evicted;
}

struct MemoryUsage {
	std::int64_t bytes = 0;
	bool can_shrink = false;
};

MemoryUsage get_memory_usage(AtlasBudget::Atlases atlases) {
	MemoryUsage usage;
	for_each_pool(atlases, [&](const AtlasPagePool& pool) {
		usage.bytes += pool.get_byte_count();
		usage.can_shrink = usage.can_shrink || !pool.is_minimal();
	});
	return usage;
}

} // namespace

bool AtlasBudget::reserve_cache(const ViewportAtlas& atlas, vec2 texel_size) {
	// Packing and the growth of a page waste up to a third of it.
	const double required = 1.5 * texel_size.x * texel_size.y * atlas.get_settings().get_bytes_per_texel(false);
	const bool is_granted = allows_caches() && required <= spare_cache_bytes;
	spare_cache_bytes -= is_granted ? required : 0;
	return is_granted;
}

bool AtlasBudget::rebalance(Atlases atlases) {
	const bool had_caches = std::exchange(has_caches, false);
	if (evict_where(atlases, [](const AtlasPagePool& pool) { return pool.should_repack(); })) {
		return true;
	}
	const MemoryUsage usage = get_memory_usage(atlases);
	// The other half is left for the faces that need it, so that a hover does not revoke the caches.
	spare_cache_bytes = 0.5 * static_cast<double>(limit - 2 * usage.bytes);
	const auto has_gaps = [](const AtlasPagePool& pool) { return !pool.is_freshly_packed() && !pool.is_minimal(); };
	if (usage.bytes > limit && current_quality > min_quality && evict_where(atlases, has_gaps)) {
		return true;
	}
	if (usage.bytes > limit && had_caches) {
		are_caches_revoked = true;
		change_quality(current_quality, atlases);
		return true;
	}
	if (usage.bytes > limit && usage.can_shrink && current_quality > min_quality) {
		// A little further than needed, since packing wastes a varying share.
		const float factor = 0.9F * std::sqrt(static_cast<float>(limit) / static_cast<float>(usage.bytes));
		change_quality(std::max(current_quality * factor, min_quality), atlases);
		was_quality_reduced = true;
		return true;
	}
	if (was_quality_reduced) {
		was_quality_reduced = false;
		bytes_after_reduction = usage.bytes;
		limit_at_reduction = limit;
	}
	return false;
}

bool AtlasBudget::reclaim_memory(Atlases atlases) {
	if (current_quality < 1) {
		const MemoryUsage usage = get_memory_usage(atlases);
		const bool is_idle = !usage.can_shrink && usage.bytes < bytes_after_reduction;
		if (limit > limit_at_reduction || 2 * usage.bytes < bytes_after_reduction || is_idle) {
			change_quality(1, atlases);
			return true;
		}
	}
	return evict_where(atlases, [](AtlasPagePool& pool) { return pool.is_shrink_due(); });
}

void AtlasBudget::change_quality(float quality, Atlases atlases) {
	current_quality = quality;
	for_each_pool(atlases, [](AtlasPagePool& pool) { pool.evict(); });
}

} // namespace tiltcard::render
