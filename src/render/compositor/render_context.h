#pragma once

#include "core/cache_policy.h"
#include "render/compositor/canvas_tree.h"
#include "render/compositor/shared_region.h"
#include "render/invalidation/grouping.h"
#include "render/material/finish_stack.h"
#include "render/raster/atlas_budget.h"
#include "render/raster/face_layer.h"

namespace tiltcard::render {

// What all cards render with. Each member may use those before it, and every renderer must be released first.
struct RenderContext {
	QuadBuffer quad_buffer;
	ShaderLibrary shaders{quad_buffer.get_texture(), quad_buffer.holds_bytes()};
	FinishStackCache finish_stacks{shaders};
	TrackingContext tracking;
	NodeMaskCache masks;
	RasterServices raster_services{tracking, shaders, masks};
	CanvasTree canvas_tree;
	AtlasBudget budget;
	SharedRegionCache shared_regions{quad_buffer, tracking.change_counters, budget};

	// How many more cards may start to use an optional cache in this frame, which bounds its time.
	int cache_admission_count = 0;
	// False if nothing has been written to the RenderingServer since the last frame. Every property that is polled
	// writes to it, so the last results then still hold.
	bool has_scene_changed = true;
	bool uses_physics_interpolation = false;
	// A renderer sets this to request one more frame.
	bool needs_another_frame = false;
};

} // namespace tiltcard::render
