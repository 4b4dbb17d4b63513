#pragma once

#include "render/compositor/canvas_tree.h"
#include "scene/canvas_items.h"

namespace tiltcard::render {

// A script draws on the card's own canvas item, so to tilt that drawing the item must move into an atlas region.
// This takes its position on the canvas meanwhile, and carries the card's quads.
class StandIn {
public:
	StandIn(const binding::CanvasItem& node, CanvasTree& canvas_tree);
	StandIn(const StandIn&) = delete;
	StandIn(StandIn&&) = delete;
	StandIn& operator=(const StandIn&) = delete;
	StandIn& operator=(StandIn&&) = delete;
	// Restores the node's item.
	~StandIn();

	binding::Rid get_item() const { return item; }
	// Call it once a frame, since the node writes to its item with no signal. `face_parent` is in the card's pixels.
	void update(binding::Rid face_parent, scene::Snapping new_snapping, bool masks_children);

private:
	binding::CanvasItem node;
	CanvasTree& canvas_tree;
	binding::OwnedRid item;
	scene::Snapping snapping;
	bool is_new = true;
};

} // namespace tiltcard::render
