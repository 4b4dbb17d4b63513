#pragma once

#include "binding/engine.h"

namespace tiltcard::render {

// In tree order.
std::vector<binding::Viewport> list_viewports(const binding::SceneTree& tree);

// Finds the viewports that share a World2D, as in a split screen or a minimap.
class WorldViews {
public:
	struct View {
		binding::Viewport viewport;
		binding::ObjectPointer world = nullptr;
		Affine world_to_pixels;
		Rect pixel_rect;
	};

	// Call it once a frame. The viewports are listed again only when `tree_revision` changes.
	void update(const binding::SceneTree& tree, std::uint64_t tree_revision);
	// Replaces `result` with the views of the world of `viewport`, except its own.
	void find_other_views(const binding::Viewport& viewport, std::vector<View>& result) const;

private:
	std::vector<View> views; // Sorted by world.
	std::uint64_t revision = 0;
};

// Returns the transform from the coordinates of a viewport's input events to its pixels.
inline Affine get_pixel_transform(const binding::Viewport& viewport) {
	return viewport.get_stretch_transform() * viewport.get_global_canvas_transform();
}

inline Rect get_pixel_rect(const binding::Viewport& viewport) {
	return viewport.get_stretch_transform() * viewport.get_visible_rect();
}

} // namespace tiltcard::render
