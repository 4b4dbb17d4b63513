#pragma once

#include "render/invalidation/ancestor_cache.h"
#include "render/invalidation/change_counters.h"
#include "render/invalidation/material_classifier.h"
#include "render/invalidation/node_class_info.h"

namespace tiltcard::render {

// The caches that all trackers share.
struct TrackingContext {
	NodeClassTable classes;
	ChangeCounters change_counters;
	MaterialClassifier materials;
	AncestorCache ancestors;
	// That of CardRegistry, for this frame.
	std::uint64_t tree_revision = 1;
};

} // namespace tiltcard::render
