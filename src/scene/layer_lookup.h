#pragma once

#include "binding/child_iteration.h"
#include "core/layer.h"

namespace tiltcard::scene {

// Returns the plane and side of a card's direct child. The reference is valid while `child` lives.
inline const Layer& get_layer(const binding::Object& child) {
	static constexpr Layer default_layer;
	const Layer* layer = binding::find_component<Layer>(child);
	return layer != nullptr ? *layer : default_layer;
}

// Facts about a card's direct children.
struct ChildSummary {
	std::array<bool, 2> has_items{}; // By side.
	bool has_window = false;

	static ChildSummary create(const binding::CanvasItem& card);

	bool has_items_on(Side side) const { return has_items.at(std::to_underlying(side)); }
	bool has_any() const { return has_items[0] || has_items[1]; }
};

} // namespace tiltcard::scene
