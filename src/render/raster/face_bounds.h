#pragma once

#include "render/raster/raster_context.h"

// Decides how much of a face is rasterized, and at what scale. Every rectangle is in the card's pixels.
namespace tiltcard::render {

// Returns the part of the pose that changes the resolution which the face needs.
Affine get_pose_magnification(const scene::CardState& card);

// Returns the transform from the card's pixels to the screen's, with the rounding that the engine applies when it
// draws.
Affine get_exact_screen_transform(const scene::CardState& card, const ViewportAtlas& atlas);

// Whether a region that is rotated to lie on the screen's pixels would be drawn with no resampling. Highlights and
// finishes need one that is aligned with the card.
bool can_rotate_region(const scene::CardState& card);

// Returns `estimate`, grown toward the edges of the screen by the face's share of the spare area.
Rect add_spare_margin(const RasterContext& context, const Rect& estimate);

// Whether `bounds` is so large that only the part of it in view should be rasterized.
bool should_crop(const RasterContext& context, const Rect& bounds);

// Returns the part of `bounds` that some view shows, where `plane` maps it to the node's pixels. Each view is first
// grown by `padding` of its size.
Rect crop_to_views(const RasterContext& context, const Homography& plane, const Rect& bounds, float padding);

} // namespace tiltcard::render
