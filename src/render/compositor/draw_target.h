#pragma once

#include "render/compositor/quad_list.h"
#include "scene/canvas_items.h"
#include "scene/card_texture.h"

namespace tiltcard::render {

// The canvas item that takes a card's drawing: the node's own, or a child of it where that is taken.
class DrawTarget {
public:
	struct Style {
		bool uses_child_item = false; // The node's own item has a material or commands of its own.
		binding::TextureFilter filter{};
	};

	explicit DrawTarget(const binding::CanvasItem& node) : node(node), own_item(node.get_canvas_item()) {}

	// Clears the draw commands of the node's own item.
	void clear_own_item() const { binding::get_rendering_server().canvas_item_clear(own_item); }
	void draw_flat(const scene::CardTexture& texture, Style style);
	// For quads that sample the card's texture. They all have one ItemStyle.
	void draw_quads(const QuadList& quads, binding::Rid material, Style style);
	// For quads that sample atlas regions. `parent` is the node's item, or its stand-in.
	void draw_layers(const QuadList& quads, binding::Rid parent,
	                 const std::function<binding::Rid(CompositeMode)>& get_material);
	// Restores the node's item to the state that the engine gave it.
	void release();

	// The engine culls and lights the quads by this rectangle.
	const Rect& get_bounds() const { return custom_rect; }
	void set_bounds(const Rect& new_bounds);

	// Compatibility ends a batch where the modulate of an item differs, but not where the colour of a rectangle does.
	// This moves the node's modulate from its item to the quads. Call it in every frame while has_modulate() is true,
	// since the node writes to its item with no signal. Returns whether the quads must be drawn again.
	bool update_modulate(bool can_move);
	bool has_modulate() const { return quad_modulate != Color::white() || quad_self_modulate != Color::white(); }

	bool uses_child_item() const { return static_cast<bool>(child_item); }
	// Copies to the child item what changes on the node with no signal.
	void mirror_node_state();

private:
	struct MirroredState {
		Color self_modulate;
		int light_mask = 0;
		bool operator==(const MirroredState&) const = default;
	};

	binding::Rid get_item() const { return child_item ? child_item : own_item; }
	void prepare(bool uses_child_item, bool is_flat);
	void restore_own_item();

	binding::CanvasItem node;
	binding::Rid own_item;
	binding::OwnedRid child_item;
	std::vector<binding::OwnedRid> layer_items;
	Rect custom_rect;
	Color quad_modulate = Color::white();
	Color quad_self_modulate = Color::white();
	std::optional<MirroredState> mirrored;
	bool is_own_item_altered = false;
};

} // namespace tiltcard::render
