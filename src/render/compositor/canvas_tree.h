#pragma once

#include "scene/sibling_order.h"

#include <unordered_map>

namespace tiltcard::render {

// The only writer of the canvas parent and draw index of a node's canvas item. The scene tree is never changed.
class CanvasTree {
	struct Override;
	struct OverrideDeleter {
		void operator()(Override* record) const;
	};

public:
	// Destroying it restores the engine's parent, unless a newer override of the same item exists.
	using ParentOverride = std::unique_ptr<Override, OverrideDeleter>;

	// Draws `item` under `canvas_parent`, or nowhere if that is null, while `item` has its current parent node
	// and is not top-level. `canvas_parent` must outlive the override.
	ParentOverride override_parent(const binding::CanvasItem& item, binding::Rid canvas_parent);
	void set_draw_indices(std::span<const scene::DrawIndex> indices) const;

	// Until it is removed, `stand_in` takes the parent and draw index that the canvas item of `node` would.
	void add_stand_in(const binding::CanvasItem& node, binding::Rid stand_in);
	void remove_stand_in(const binding::CanvasItem& node);
	// For a node that has a stand-in.
	static void set_displaced_parent(const binding::CanvasItem& node, binding::Rid canvas_parent);
	std::span<const binding::CanvasItem> get_displaced_nodes() const { return displaced_nodes; }
	// Returns whether a stand-in was added or removed since the last call.
	bool take_stand_in_change() { return std::exchange(have_stand_ins_changed, false); }

private:
	// Returns the stand-in of `item` if it has one, and otherwise `item`.
	binding::Rid get_placed_item(binding::Rid item) const;
	// Gives the placed item of `node` the parent that its override or the engine would.
	void update_parent(const binding::CanvasItem& node) const;

	std::unordered_map<std::uint64_t, binding::Rid> stand_ins; // By the id of the item that they replace.
	std::vector<binding::CanvasItem> displaced_nodes;
	bool have_stand_ins_changed = false;
	// The override in effect for each item, by instance id.
	std::unordered_map<std::uint64_t, const Override*> active_overrides;
};

} // namespace tiltcard::render
