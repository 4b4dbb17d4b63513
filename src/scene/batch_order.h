#pragma once

#include "core/batch_sort.h"
#include "scene/card_state.h"
#include "scene/sibling_order.h"

namespace tiltcard::scene {

// Exchanges the draw indices of consecutive sibling cards that do not overlap, so that those with the same material
// and texture share a draw call. Neither the picture nor a pick can tell.
class BatchOrder {
public:
	// Call it for each card that is rendered in a frame. The card must live until update().
	void add_card(const CardState& card) {
		if (card.output.batch_key != 0) {
			key_change_count += std::exchange(last_key, card.output.batch_key) != card.output.batch_key ? 1 : 0;
			cards.push_back(&card);
		}
	}
	void clear_cards();
	// Appends to `changes`, after those of `sibling_order`, and then clears the cards.
	void update(const SiblingOrder& sibling_order, std::vector<DrawIndex>& changes);

private:
	struct Entry {
		const CardState* card = nullptr;
		int draw_index = 0;
	};

	void sort_run(std::span<const Entry> run, std::vector<DrawIndex>& changes);

	std::vector<const CardState*> cards;
	std::uint64_t last_key = 0;
	int key_change_count = 0;
	std::vector<binding::Weak<binding::CanvasItem>> moved_items; // Those that the last update() gave another index.
};

} // namespace tiltcard::scene
