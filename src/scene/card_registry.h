#pragma once

#include "scene/card_ancestry.h"

#include <mutex>
#include <unordered_map>

namespace tiltcard::scene {

// The cards that are in the tree, and their relations. Only activate() may be called off the main thread.
class CardRegistry {
public:
	// Sets the card's relations from its ancestors. The cards around it must be linked already.
	void link(CardState& card);
	// Does nothing if the card is not linked.
	void unlink(CardState& card);
	// Polls `top_level` on the nodes between cards and their stages or outer cards. Returns the cards whose
	// relations may have changed.
	std::vector<CardState*> find_stale_cards() const;

	// Has a linked card's motion stepped until it settles.
	void activate(CardState& card);
	// Records the card's height for the draw order. Call it when the card is rendered.
	void update_height(CardState& card);
	// Returns whether a height has changed since the last call.
	bool take_height_change() { return std::exchange(has_height_changed, false); }

	bool has_reordered_cards() const { return !elevated_cards.empty() || !stages.empty(); }

	// The revision changes whenever any node enters the scene tree, leaves it or moves in it.
	void note_tree_change() { ++tree_revision; }
	std::uint64_t get_tree_revision() const { return tree_revision; }

	const auto& get_cards() const { return cards; }
	auto& get_active_cards() { return active_cards; }
	const auto& get_elevated_cards() const { return elevated_cards; }
	const auto& get_stages() const { return stages; }

private:
	void join_stage(CardState& card, StageState& stage);
	void leave_stage(CardState& card);

	IntrusiveSet<CardState, &CardState::linked_index> cards;
	IntrusiveSet<CardState, &CardState::active_index> active_cards;
	// Those off a stage whose height is not zero.
	IntrusiveSet<CardState, &CardState::elevated_index> elevated_cards;
	IntrusiveSet<StageState, &StageState::registry_index> stages;
	std::unordered_map<CardState*, std::vector<CardAncestry::Intermediate>> intermediates;
	std::mutex active_mutex;
	std::uint64_t tree_revision = 1;
	bool has_height_changed = false;
};

} // namespace tiltcard::scene
