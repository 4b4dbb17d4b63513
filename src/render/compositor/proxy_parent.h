#pragma once

#include "render/compositor/canvas_tree.h"
#include "scene/canvas_items.h"
#include "scene/stage_state.h"

namespace tiltcard::render {

// What the nodes between a stage and a card pass to the card.
struct InheritedCanvasState {
	static InheritedCanvasState read_between(const binding::CanvasItem& stage, const binding::CanvasItem& parent,
	                                         scene::Snapping snapping);

	bool operator==(const InheritedCanvasState&) const = default;

	Affine transform;
	std::optional<Rect> clip; // In the stage's pixels.
	Color modulate = Color::white();
	std::uint32_t visibility_layer = UINT32_MAX;
	int z_index = 0;
	bool is_interpolated = false;
	// False if one of the nodes masks or has an absolute z index, which a proxy cannot reproduce.
	bool can_be_proxied = true;
};

// Draws one card in its stage's order, wherever it is below the stage. The card's canvas item is parented to a
// proxy, which reproduces the state of the nodes in between and is a child of the stage's proxy root.
class ProxyParent {
public:
	ProxyParent(const scene::StageEntry& entry, CanvasTree& canvas_tree);

	void update(const InheritedCanvasState& new_state, int new_draw_index);
	// The next update is a jump, which physics interpolation must not smooth.
	void reset_interpolation() { is_jump_pending = true; }

private:
	void set_clip(const std::optional<Rect>& clip);

	binding::Rid stage_root;
	binding::OwnedRid clip_item; // The parent of `proxy_item`, while there is a clip.
	binding::OwnedRid proxy_item;
	CanvasTree::ParentOverride parent_override;
	std::optional<InheritedCanvasState> state;
	int draw_index = 0;
	bool is_jump_pending = false;
};

} // namespace tiltcard::render
