#include "scene/layer_lookup.h"

namespace tiltcard::scene {

using namespace binding;

ChildSummary ChildSummary::create(const CanvasItem& card) {
	ChildSummary summary;
	for_each_child(card, [&](const Node& child) {
		// A top-level child counts, since the card is not notified when it stops being one.
		if (child.as<CanvasItem>()) {
			const Layer& layer = get_layer(child);
			summary.has_items.at(std::to_underlying(layer.side)) = true;
			summary.has_window = summary.has_window || layer.window.has_area();
		}
	});
	return summary;
}

} // namespace tiltcard::scene
