#pragma once

#include "render/invalidation/subtree_tracker.h"
#include "scene/canvas_items.h"

#include <map>

namespace tiltcard::render {

// Gives each node of a face a canvas parent in its own layer. Where a node's parent is in another layer, a mirror
// stands for it: an empty canvas item that passes on the same transform, modulate, clip, material and order.
class LayerParents {
public:
	struct Assignment {
		binding::CanvasItem node;
		binding::Rid canvas_parent;
	};

	// `roots` has the root item of each layer of `plan`.
	LayerParents(const SubtreeTracker& tracker, const LayerPlan& plan, std::span<const binding::Rid> roots);
	LayerParents() = default;

	// The nodes whose canvas parent must differ from the engine's.
	std::span<const Assignment> get_assignments() const { return assignments; }
	// Call it after each change of the face. `tracker` is the one that it was created with.
	void update_mirrors(const SubtreeTracker& tracker, scene::Snapping snapping);

private:
	// By item index and layer index.
	std::map<std::pair<std::size_t, std::size_t>, binding::OwnedRid> mirrors;
	std::vector<Assignment> assignments;
	bool are_mirrors_new = true;
};

} // namespace tiltcard::render
