#pragma once

#include "input/input_services.h"

namespace tiltcard::input {

// Tracks which cards are hovered, and keeps hover from oscillating under a still pointer.
class HoverTracker {
public:
	explicit HoverTracker(const InputServices& services) : services(services) {}

	// The innermost card under the pointer, or null. The cards around it are hovered too.
	scene::CardState* get_card() const { return card_under_pointer; }

	// `retained` stays hovered too, wherever the pointer is. Both may be null.
	void set_hovered_card(scene::CardState* card, scene::CardState* retained);
	// Ends the hover of `card`, and forgets it.
	void remove_card(scene::CardState& card);

	// Call it for each pointer event that the player causes.
	void note_pointer_event() { ++pointer_epoch; }
	void advance_time(double seconds) { time += seconds; }
	// Call it when a hovered card has moved out from under the still pointer.
	void note_departure(scene::CardState& card) const;
	// Whether `card` may start to be hovered although the pointer has not moved. It may not if its own hover is
	// what moved it, since the next hover would repeat that.
	bool accepts_still_pointer(const scene::CardState& card) const;

	const auto& get_hovered_cards() const { return hovered_cards; }

private:
	void set_hovered(scene::CardState& card, bool is_hovered) const;

	const InputServices& services;
	scene::CardState* card_under_pointer = nullptr;
	// Inner cards first. A card that has left the tree stays until remove_card().
	std::vector<scene::CardState*> hovered_cards;
	std::uint32_t pointer_epoch = 1;
	double time = 0;
};

// Sets where `point` of the viewport is on `card`, and activates the card if that has changed.
void track_pointer(scene::CardState& card, vec2 point, scene::CardRegistry& registry);

} // namespace tiltcard::input
