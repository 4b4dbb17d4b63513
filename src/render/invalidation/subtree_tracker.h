#pragma once

#include "core/layer_plan.h"
#include "render/invalidation/node_tracker.h"

#include <deque>

namespace tiltcard::render {

// Detects changes to what one side of a card draws below it, and measures each node. The caller must replace it
// when a node is added, removed or moved: DescendantList reports that.
class SubtreeTracker {
public:
	// One descendant. All but `tracker` is as of the last measure().
	struct Entry {
		Entry(const binding::CanvasItem& node, TrackingContext& context) : tracker(node, context) {}

		NodeTracker tracker;
		Rect bounds; // In the card's pixels.
		RasterRequirements requirements;
		std::uint32_t parent = 0; // An index of get_items().
		bool has_changed = true;  // It or an ancestor did, in the last poll().
		bool is_shown = false;
	};

	// What a node passes to its children.
	struct Inherited {
		const Layer* plane = nullptr;
		std::optional<MaterialTraits> material;
		Affine to_card;
		std::optional<Rect> clip;
		binding::TextureFilter default_filter{}; // The viewport's.
		std::uint32_t cull_mask = 0;
		float snap_margin = 0;
		float brightness = 1;
		bool is_shown = true;
		bool is_on_inner_card = false;
	};

	// Without `is_polled`, it only measures.
	SubtreeTracker(const binding::CanvasItem& card, Side side, bool is_polled, TrackingContext& context);

	// After Change::structure, the tracker must be replaced. After any other change, measure() is due.
	NodeTracker::Change poll();
	// `card_item` and `card_state` describe the card. `fallback_margin` is added around what cannot be measured.
	void measure(const PlanItem& card_item, const Inherited& card_state, float fallback_margin);

	// The card, and then its descendants in pre-order.
	std::span<const PlanItem> get_items() const { return items; }
	// `index` is that of get_items(), from 1.
	const Entry& get_entry(std::size_t index) const { return entries[index - 1]; }
	// Returns the nodes that mask their children.
	std::vector<binding::CanvasItem> get_masks() const;
	bool has_lcd_font();
	// An inner card changes its image with no change of a node.
	bool has_inner_card() const { return is_any_node_card; }

private:
	void add_subtree(const binding::CanvasItem& node, std::size_t parent, bool is_polled, TrackingContext& context);
	void measure_children(std::size_t parent, const Inherited& inherited, float fallback_margin);
	void measure_node(std::size_t index, Inherited state, float fallback_margin);

	std::deque<Entry> entries; // A deque never moves its elements.
	std::vector<PlanItem> items;
	NodeTracker::PollOptions options;
	bool is_any_node_card = false;
};

} // namespace tiltcard::render
