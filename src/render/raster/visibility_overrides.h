#pragma once

#include "binding/engine.h"

#include <vector>

namespace tiltcard::render {

// Puts nodes on every visibility layer, in the server alone, so that a page with a lit canvas draws them.
class VisibilityOverrides {
public:
	VisibilityOverrides() = default;
	VisibilityOverrides(const VisibilityOverrides&) = delete;
	VisibilityOverrides(VisibilityOverrides&&) = delete;
	VisibilityOverrides& operator=(const VisibilityOverrides&) = delete;
	VisibilityOverrides& operator=(VisibilityOverrides&&) = delete;
	~VisibilityOverrides() { clear(); }

	void add(const binding::CanvasItem& node) { nodes.emplace_back(node); }
	// Call it once a frame, since setting a node's layer overwrites the server's.
	void apply() const {
		set_layers([](const binding::CanvasItem& /*node*/) { return UINT32_MAX; });
	}
	// Restores the nodes' own layers.
	void clear() {
		set_layers([](const binding::CanvasItem& node) { return node.get_visibility_layer(); });
		nodes.clear();
	}

private:
	template <class GetLayer> void set_layers(const GetLayer& get_layer) const {
		for (const binding::Weak<binding::CanvasItem>& weak_node : nodes) {
			if (const binding::CanvasItem node = weak_node.get()) {
				binding::get_rendering_server().canvas_item_set_visibility_layer(node.get_canvas_item(),
				                                                                 get_layer(node));
			}
		}
	}

	std::vector<binding::Weak<binding::CanvasItem>> nodes;
};

} // namespace tiltcard::render
