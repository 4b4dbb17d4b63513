#pragma once

#include "render/invalidation/node_class_info.h"
#include "scene/card_state.h"

namespace tiltcard::render {

// Where a node draws, in its own pixels, leaving out its theme's styleboxes. The engine exposes this only in its
// editor.
struct NodeExtent {
	Rect rect;
	bool is_exact = true; // Otherwise the node may draw outside `rect`, which may be empty.
};

NodeExtent measure_extent(const binding::CanvasItem& node, const NodeClassInfo& class_info);

// How far a stylebox draws outside a rectangle of `size`.
float measure_stylebox_margin(const binding::StyleBox& stylebox, vec2 size);

// Returns the texture that an AnimatedSprite2D shows, or nil.
binding::Variant get_frame_texture(const binding::CanvasItem& sprite);

// Returns the flat rectangle of a card with no size of its own: that of its children, or else of its back.
Rect measure_card_content(const scene::CardState& card, NodeClassTable& classes);

// Whether a script draws on the node, from its own code or through the `draw` signal.
bool has_scripted_drawing(const binding::CanvasItem& node);

} // namespace tiltcard::render
