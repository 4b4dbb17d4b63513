#include "input/focus_tracker.h"

#include "input/face_points.h"

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

bool is_focusable(const Control& control) {
	return control && control.is_visible_in_tree() &&
	       control.get_focus_mode_with_override() == Control::FocusMode::all && find_hiding_card(control) == nullptr;
}

// Returns the first focusable Control at or below `item`, in tree order, or null.
Control find_focusable(const CanvasItem& item) {
	Control found = is_focusable(item.as<Control>()) ? item.as<Control>() : Control();
	for_each_child_item(item, [&](const CanvasItem& child) { found = found ? found : find_focusable(child); });
	return found;
}

} // namespace

void FocusTracker::note_key_press() {
	is_shown = true;
	update();
	navigation_origin = viewport.gui_get_focus_owner();
}

void FocusTracker::update() {
	leave_hidden_side();
	navigation_origin.reset();
	if (const Control suspended = suspended_owner.get(); viewport.gui_get_focus_owner()) {
		suspended_owner = {};
	} else if (is_focusable(suspended)) {
		suspended_owner = {};
		suspended.grab_focus();
	}
	const Control owner = viewport.gui_get_focus_owner();
	set_focused_card(is_shown ? find_card(owner) : nullptr);
	if (focused != nullptr && focused->interaction.has_own_focus != (focused->node == owner)) {
		focused->interaction.has_own_focus = focused->node == owner;
		services.registry.activate(*focused);
	}
}

void FocusTracker::leave_hidden_side() {
	const Control owner = viewport.gui_get_focus_owner();
	const CardState* card = find_hiding_card(owner);
	if (card == nullptr) {
		return;
	}
	if (navigation_origin && navigation_origin->get() != owner) {
		continue_navigation(owner, navigation_origin->get());
	} else if (const Control replacement = find_focusable(card->node)) {
		// The card has turned, so the focus stays on it.
		replacement.grab_focus();
	} else {
		suspended_owner = owner;
		owner.release_focus();
	}
}

// A key has moved the focus from `origin`, which may be null, onto a hidden side. It moves on in that direction.
void FocusTracker::continue_navigation(const Control& owner, const Control& origin) {
	const bool is_backward =
	    origin && origin.is_inside_tree() && origin.find_next_valid_focus() != owner && origin.is_greater_than(owner);
	// Focus neighbors can form a loop that never returns to `owner`.
	constexpr int max_step_count = 1000;
	Control next = owner;
	for (int step = 0; step < max_step_count && find_hiding_card(next) != nullptr; ++step) {
		next = is_backward ? next.find_prev_valid_focus() : next.find_next_valid_focus();
		next = next == owner ? Control() : next;
	}
	if (next && find_hiding_card(next) == nullptr) {
		next.grab_focus();
	} else {
		owner.release_focus();
	}
}

void FocusTracker::set_focused_card(CardState* card) {
	// A hidden card is not in the router's set, which alone tells this tracker when a card is freed.
	card = card != nullptr && card->viewport_index.is_set() ? card : nullptr;
	if (card == focused) {
		return;
	}
	if (focused != nullptr) {
		focused->interaction.is_focused = focused->interaction.has_own_focus = false;
		focused->interaction.is_pressed = focused->interaction.is_pressed && !is_accept_pressed;
		services.registry.activate(*focused);
	}
	is_accept_pressed = false;
	focused = card;
	if (focused != nullptr) {
		focused->interaction.is_focused = true;
		services.registry.activate(*focused);
	}
}

void FocusTracker::remove_card(const CardState& card) {
	if (focused == &card) {
		set_focused_card(nullptr);
	}
}

void FocusTracker::set_accept_pressed(bool is_pressed) {
	if (focused == nullptr || focused->node != viewport.gui_get_focus_owner() || !is_drawn(*focused) ||
	    focused->tracking.is_paused || is_pressed == is_accept_pressed) {
		return;
	}
	focused->interaction.is_pressed = is_accept_pressed = is_pressed;
	services.registry.activate(*focused);
	if (!is_pressed) {
		services.signals.queue_signal(focused->node, "pressed"_name);
	}
}

} // namespace tiltcard::input
