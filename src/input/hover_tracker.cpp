#include "input/hover_tracker.h"

#include "input/face_points.h"

#include <algorithm>

namespace tiltcard::input {

using namespace binding;
using namespace scene;

void HoverTracker::set_hovered(CardState& card, bool is_hovered) const {
	card.interaction.is_hovered = is_hovered;
	card.interaction.hover_start_time = is_hovered ? static_cast<float>(time) : card.interaction.hover_start_time;
	card.tracking.is_returning_to_rest = !is_hovered;
	services.signals.queue_signal(card.node, is_hovered ? "hover_started"_name : "hover_ended"_name);
	services.registry.activate(card);
}

void HoverTracker::set_hovered_card(CardState* card, CardState* retained) {
	card_under_pointer = card;
	std::erase_if(hovered_cards, [&](CardState* previous) {
		const bool has_ended = !is_ancestor_or_self(*previous, card) && !is_ancestor_or_self(*previous, retained);
		if (has_ended) {
			set_hovered(*previous, false);
		}
		return has_ended;
	});
	auto position = hovered_cards.begin();
	for (; card != nullptr; card = card->outer) {
		if (!card->interaction.is_hovered) {
			position = hovered_cards.insert(position, card) + 1;
			set_hovered(*card, true);
		}
	}
}

void HoverTracker::remove_card(CardState& card) {
	if (card.interaction.is_hovered) {
		std::erase(hovered_cards, &card);
		set_hovered(card, false);
	}
	card_under_pointer = card_under_pointer == &card ? nullptr : card_under_pointer;
}

// A card that leaves soon after its hover has started, or for the second time, is taken to be moved by its handlers.
void HoverTracker::note_departure(CardState& card) const {
	constexpr double max_handler_seconds = 1;
	InteractionState& state = card.interaction;
	state.ignores_still_pointer =
	    state.departure_epoch == pointer_epoch || time - state.hover_start_time < max_handler_seconds;
	state.departure_epoch = pointer_epoch;
}

bool HoverTracker::accepts_still_pointer(const CardState& card) const {
	const InteractionState& state = card.interaction;
	return state.is_hovered || !(card.tracking.is_returning_to_rest ||
	                             (state.ignores_still_pointer && state.departure_epoch == pointer_epoch));
}

void track_pointer(CardState& card, vec2 point, CardRegistry& registry) {
	if (!card.is_visible) {
		return;
	}
	// Measured on the card at rest, or leaning would move the pointer and so change the lean.
	const vec2 flat = get_layout_plane(card).unproject_clamped(to_local_point(card, point));
	const vec2 pointer =
	    card.rect.has_area() ? glm::clamp(2.0F * (flat - card.rect.center()) / card.rect.size, -1.0F, 1.0F) : vec2(0);
	if (std::isfinite(pointer.x + pointer.y) && card.interaction.pointer != pointer) {
		card.interaction.pointer = pointer;
		registry.activate(card);
	}
}

} // namespace tiltcard::input
