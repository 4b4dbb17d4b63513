#pragma once

#include "input/input_router.h"
#include "render/raster/viewport_atlas.h"

namespace tiltcard::server {

// The subsystems' state for one viewport that contains cards.
struct ViewportContext {
	ViewportContext(const binding::Viewport& viewport, render::ShaderLibrary& shaders,
	                const input::InputServices& input_services)
	    : viewport(viewport), atlas(viewport, shaders), input_router(viewport, input_services) {}

	// Whether the viewport is alive and in the tree.
	bool is_active() const {
		const binding::Viewport node = viewport.get();
		return node && node.is_inside_tree();
	}

	binding::Weak<binding::Viewport> viewport;
	render::ViewportAtlas atlas;
	input::InputRouter input_router;
	int card_count = 0;
	int empty_frame_count = 0;
};

} // namespace tiltcard::server
