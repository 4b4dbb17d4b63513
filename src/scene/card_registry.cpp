#include "scene/card_registry.h"

#include "binding/errors.h"
#include "scene/canvas_items.h"
#include "scene/card_geometry.h"
#include "scene/sibling_order.h"

#include <climits>

namespace tiltcard::scene {

using namespace binding;

void CardRegistry::link(CardState& card) {
	assert(!card.linked_index.is_set() && card.stage_entry == nullptr);
	CardAncestry ancestry = CardAncestry::create(card.node);
	cards.add(card);
	card.outer = ancestry.outer;
	card.depth = ancestry.outer != nullptr ? ancestry.outer->depth + 1 : 0;
	card.may_repeat = ancestry.may_repeat;
	card.is_in_scroll_container = ancestry.is_in_scroll_container;
	card.may_be_drag_preview = card.outer != nullptr
	                               ? card.outer->may_be_drag_preview
	                               : ancestry.is_below_top_level && card.node.get_viewport().gui_is_dragging();
	card.parent = get_parent_item(card.node);
	card.canvas = card.node.get_canvas();
	card.is_in_canvas_layer = static_cast<bool>(card.node.get_canvas_layer_node());
	card.mark_dirty(Dirty::pose);
	if (card.depth == max_nesting_depth) {
		const std::string limit = std::to_string(max_nesting_depth);
		report_error(card.node, "it cannot be inside " + limit + " other cards: at most " + limit +
		                            " cards nest. It and those inside it are drawn flat.");
	}
	if (ancestry.stage != nullptr) {
		join_stage(card, *ancestry.stage);
	}
	if (!ancestry.intermediates.empty()) {
		intermediates[&card] = std::move(ancestry.intermediates);
	}
}

void CardRegistry::unlink(CardState& card) {
	if (card.stage_entry != nullptr) {
		leave_stage(card);
	}
	has_height_changed = has_height_changed || card.elevated_index.is_set();
	cards.remove(card);
	active_cards.remove(card);
	elevated_cards.remove(card);
	intermediates.erase(&card);
	card.outer = nullptr;
	card.sorted_height = 0;
	card.mark_dirty(Dirty::pose);
}

std::vector<CardState*> CardRegistry::find_stale_cards() const {
	const auto has_changed = [](const CardAncestry::Intermediate& intermediate) {
		return intermediate.node.is_set_as_top_level() != intermediate.is_top_level;
	};
	std::vector<CardState*> stale_cards;
	for (const auto& [card, nodes] : intermediates) {
		if (std::ranges::any_of(nodes, has_changed)) {
			stale_cards.push_back(card);
		}
	}
	return stale_cards;
}

void CardRegistry::activate(CardState& card) {
	if (card.linked_index.is_set() && !card.active_index.is_set()) {
		const std::scoped_lock lock(active_mutex);
		active_cards.add(card);
	}
}

void CardRegistry::update_height(CardState& card) {
	const bool may_be_elevated = card.sorted_height != 0 || card.elevation != 0 || card.motion_state.is_lifted();
	if (!may_be_elevated || card.stage_entry != nullptr) {
		return;
	}
	const float height = get_pose_parameters(card).height;
	if (height == card.sorted_height) {
		return;
	}
	if (card.sorted_height == 0) {
		card.elevated_item = find_elevated_item(card.node);
	}
	card.sorted_height = height;
	elevated_cards.set_membership(card, height != 0);
	has_height_changed = true;
}

void CardRegistry::join_stage(CardState& card, StageState& stage) {
	if (stage.entries.empty()) {
		stage.proxy_root = create_canvas_item(stage.node.get_canvas_item());
		get_rendering_server().canvas_item_set_draw_index(stage.proxy_root, INT_MAX);
		stages.add(stage);
	}
	stage.is_tree_order_stale = true;
	stage.entries.push_back(std::make_unique<StageEntry>(
	    StageEntry{.card = card, .stage = stage, .parent = card.parent, .index = stage.entries.size()}));
	card.stage_entry = stage.entries.back().get();
}

void CardRegistry::leave_stage(CardState& card) {
	StageState& stage = card.stage_entry->stage;
	const std::size_t index = card.stage_entry->index;
	assert(stage.entries.at(index).get() == card.stage_entry);
	card.stage_entry = nullptr;
	stage.entries.back()->index = index;
	std::swap(stage.entries[index], stage.entries.back());
	stage.entries.pop_back();
	stage.is_tree_order_stale = true;
	if (stage.entries.empty()) {
		stage.proxy_root = {};
		stage.reorder_connections.clear();
		stages.remove(stage);
	}
}

} // namespace tiltcard::scene
