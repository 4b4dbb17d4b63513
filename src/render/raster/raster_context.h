#pragma once

#include "render/invalidation/tracking_context.h"
#include "render/raster/child_mask.h"
#include "render/raster/viewport_atlas.h"
#include "scene/card_state.h"

namespace tiltcard::render {

// The objects that all faces share.
struct RasterServices {
	TrackingContext& tracking;
	ShaderLibrary& shaders;
	NodeMaskCache& masks;
};

// The inputs of one face for one frame.
struct RasterContext {
	const scene::CardState& card;
	ViewportAtlas& atlas;
	Affine node_to_screen;
	float quality = 1;
	// The engine could draw the face itself, so the region must give the same pixels or not be used.
	bool is_optional = false;
	bool has_scene_changed = true; // If false, no property of a node needs polling.
	bool uses_physics_interpolation = false;
	// FaceRasterizer sets the rest.
	Affine magnification; // Of the pose, in the card's pixels.
	bool can_rotate_region = false;
	bool has_moved = false;
	bool is_moving = false;   // It has moved, and not settled since.
	bool has_zoomed = false;  // The scale that the face needs has changed, or `can_rotate_region` has.
	bool has_settled = false; // The region must be on the pixel grid, since the card has stopped or is optional.

	// Under physics interpolation, the card is drawn between this position and the last, and so off the pixel grid.
	bool is_between_pixels() const { return uses_physics_interpolation && has_moved; }
	Affine get_face_to_screen() const { return node_to_screen * magnification; }
};

} // namespace tiltcard::render
