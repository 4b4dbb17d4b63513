#pragma once

#include "scene/batch_order.h"
#include "scene/card_registry.h"
#include "scene/sibling_order.h"

namespace tiltcard::scene {

// The one source of the order in which cards are drawn. Rendering applies it, and picking queries it.
class DrawOrder {
public:
	// Sorts every stage and every group of siblings. The result is valid until the next call.
	// The index of each of `indexed_items` is part of it whenever that index or the list changes, elevated or not.
	std::span<const DrawIndex> update(CardRegistry& registry, std::span<const binding::CanvasItem> indexed_items,
	                                  bool have_items_changed, bool has_scene_changed);

	// The cards that it is given before update() may be reordered into batches.
	BatchOrder& get_batch_order() { return batch_order; }

	// Whether `first` was last drawn over `second`, by canvas layer, z index, y-sort and draw index.
	bool is_above(const binding::CanvasItem& first, const binding::CanvasItem& second) const;
	// The same by draw index alone.
	bool has_higher_index(const binding::CanvasItem& first, const binding::CanvasItem& second) const;
	// Whether the order of `item` among its siblings may differ from the tree's.
	bool is_reordered(const binding::CanvasItem& item) const { return get_key(item).draw_index.has_value(); }

private:
	struct DrawOrderKey {
		binding::CanvasItem parent;
		std::optional<int> draw_index; // Empty in tree order.
		bool is_proxied = false;       // `parent` is then a stage, which draws the item over its other children.
	};

	// The nearest common ancestor of two items, which may be one of them or null, and its children that lead to each.
	struct CommonAncestor {
		binding::CanvasItem node;
		binding::CanvasItem first_branch;
		binding::CanvasItem second_branch;
	};

	DrawOrderKey get_key(const binding::CanvasItem& item) const;
	CommonAncestor find_common_ancestor(const binding::CanvasItem& first, const binding::CanvasItem& second) const;
	bool is_first_branch_above(const CommonAncestor& ancestor) const;

	SiblingOrder sibling_order;
	BatchOrder batch_order;
	std::vector<SiblingOrder::ElevatedItem> elevated_items;
	std::vector<DrawIndex> changes;
};

} // namespace tiltcard::scene
