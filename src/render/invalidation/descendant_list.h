#pragma once

#include "binding/child_iteration.h"

namespace tiltcard::render {

// The canvas items below a card, top-level ones included. It detects structural changes in every render mode,
// and needs no signal of the nodes, so set_block_signals() cannot hide one.
class DescendantList {
public:
	struct Entry {
		binding::CanvasItem node;
		std::uint64_t instance_id = 0;
		int depth = 0;
	};

	// Walks the subtree of `root` unless `tree_revision` is that of the last call. Returns whether it changed.
	bool update(const binding::CanvasItem& root, std::uint64_t tree_revision);

	// In pre-order. The nodes are valid until the tree revision next changes.
	std::span<const Entry> get_entries() const { return entries; }
	// Returns a value that changes when a node moves.
	std::size_t hash_positions() const;

private:
	// Returns whether an entry differed. `count` is the number of entries written so far.
	bool write_children(const binding::CanvasItem& parent, int depth, std::size_t& count);

	std::vector<Entry> entries;
	std::uint64_t revision = 0;
};

} // namespace tiltcard::render
