#include "scene/batch_order.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::scene {

using namespace binding;

namespace {

// For fewer draw calls than this, sorting costs more than it can save.
constexpr int min_key_change_count = 16;

int get_unbatched_index(const CanvasItem& item, const SiblingOrder& sibling_order) {
	const std::optional<int> index = sibling_order.find_draw_index(item);
	return index ? *index : item.get_index(true);
}

} // namespace

void BatchOrder::clear_cards() {
	cards.clear();
	key_change_count = 0;
}

void BatchOrder::update(const SiblingOrder& sibling_order, std::vector<DrawIndex>& changes) {
	for (const Weak<CanvasItem>& moved : std::exchange(moved_items, {})) {
		if (const CanvasItem item = moved.get(); item && item.is_inside_tree() && get_parent_item(item)) {
			changes.push_back({item.get_canvas_item(), get_unbatched_index(item, sibling_order)});
		}
	}
	std::vector<Entry> entries;
	if (key_change_count >= min_key_change_count) {
		for (const CardState* card : cards) {
			// The roots of a canvas are numbered in another way, and a stage gives each card a parent of its own.
			if (card->parent && card->stage_entry == nullptr && card->depth == 0 && !card->may_repeat) {
				entries.emplace_back(card, get_unbatched_index(card->node, sibling_order));
			}
		}
	}
	clear_cards();
	std::ranges::sort(entries, {},
	                  [](const Entry& entry) { return std::pair(entry.card->parent.get_pointer(), entry.draw_index); });
	const auto are_consecutive = [](const Entry& first, const Entry& second) {
		return first.card->parent == second.card->parent && first.draw_index + 1 == second.draw_index;
	};
	for (const auto run : entries | std::views::chunk_by(are_consecutive)) {
		if (run.size() > 2) {
			sort_run(run, changes);
		}
	}
}

void BatchOrder::sort_run(std::span<const Entry> run, std::vector<DrawIndex>& changes) {
	const auto create_item = [](const Entry& entry) {
		// The engine may round the position of the card.
		const CardState& card = *entry.card;
		return BatchItem{card.output.batch_key, (card.node.get_transform() * card.output.bounds).grown(0.5F)};
	};
	int draw_index = run.front().draw_index;
	for (const int index :
	     sort_into_batches(run | std::views::transform(create_item) | std::ranges::to<std::vector>())) {
		if (const Entry& entry = run[index]; entry.draw_index != draw_index) {
			changes.push_back({entry.card->node.get_canvas_item(), draw_index});
			moved_items.emplace_back(entry.card->node);
		}
		++draw_index;
	}
}

} // namespace tiltcard::scene
