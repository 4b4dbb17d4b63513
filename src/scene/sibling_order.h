#pragma once

#include "binding/connection.h"

#include <map>

namespace tiltcard::scene {

// A draw index that a node's canvas item must be given.
struct DrawIndex {
	binding::Rid item;
	int index = 0;
};

// Returns the item that is reordered with an elevated `card`: the card, or the root of the scene that wraps it.
binding::CanvasItem find_elevated_item(const binding::CanvasItem& card);

// Computes draw indices that sort elevated items among their siblings. The scene tree is never reordered.
class SiblingOrder {
public:
	struct ElevatedItem {
		binding::Node parent;
		binding::CanvasItem item;
		float height = 0;
	};

	// Returns whether the engine may have reset draw indices since the last update().
	bool poll();
	// `items` holds every item with a non-zero height, and is sorted in place. Appends to `changes`.
	void update(std::span<ElevatedItem> items, bool must_sort, std::vector<DrawIndex>& changes);
	// Returns the index that update() last computed for `item`, or nothing if its siblings are in tree order.
	std::optional<int> find_draw_index(const binding::CanvasItem& item) const;

private:
	// All that the order depends on. Heights change on every frame of a lift, and this rarely does.
	struct SortKey {
		binding::Weak<binding::CanvasItem> item;
		bool is_raised = false;
		bool is_tied_with_previous = false;

		bool operator==(const SortKey&) const = default;
	};

	struct SortedChild {
		binding::CanvasItem item; // It may have been freed, so it is only compared.
		int draw_index = 0;
	};

	struct SiblingGroup {
		binding::Weak<binding::Node> parent;
		binding::Connection reorder_connection;
		std::vector<SortKey> keys;         // From the lowest up.
		std::vector<SortedChild> children; // By child index.
		std::optional<binding::StringName> root_group;
		std::size_t top_level_checksum = 0;
		bool is_stale = true;
		bool has_elevated_items = true;
	};

	void update_group(std::span<const ElevatedItem> items, std::vector<DrawIndex>& changes);
	static void sort_group(SiblingGroup& group, std::span<const ElevatedItem> items, std::vector<DrawIndex>& changes);

	std::map<std::uint64_t, SiblingGroup> groups;
};

} // namespace tiltcard::scene
