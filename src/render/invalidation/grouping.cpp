#include "render/invalidation/grouping.h"

#include "scene/canvas_items.h"
#include "scene/card_geometry.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

bool needs_group(const scene::CardState& card, const DescendantList& descendants, TrackingContext& context) {
	const auto reads_backdrop = [&](const CanvasItem& node) {
		const Ref<Material> material = node.get_material();
		// A CanvasGroup reads its own children.
		return material && context.materials.classify(*material).reads_backdrop && !node.as<CanvasGroup>();
	};
	if (reads_backdrop(card.node)) {
		return true;
	}
	if (descendants.get_entries().empty()) {
		return false;
	}
	const AncestorCache::InheritedState inherited = context.ancestors.get_state(card.parent);
	const float opacity = inherited.modulate.a * card.node.get_modulate().a;
	if ((opacity > 0 && opacity < 1) || scene::get_child_summary(card).has_window) {
		return true;
	}
	// Where the card's absolute z index is zero, `z_as_relative` has no effect.
	const bool has_z_offset = inherited.has_z_offset || card.node.get_z_index() != 0;
	return std::ranges::any_of(descendants.get_entries(), [&](const DescendantList::Entry& entry) {
		const CanvasItem& node = entry.node;
		const bool differs = node.get_z_index() != 0 || (has_z_offset && !node.is_z_relative()) || reads_backdrop(node);
		return differs && scene::is_in_subtree(node, card.node);
	});
}

} // namespace tiltcard::render
