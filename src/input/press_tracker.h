#pragma once

#include "input/input_services.h"

namespace tiltcard::input {

// Tracks one press of one button, and decides whether it is a click on a card.
class PressTracker {
public:
	// A click of the left button emits `pressed`, and one of the right `secondary_pressed`.
	PressTracker(const InputServices& services, binding::MouseButton button) : services(services), button(button) {}

	// The card on which the press began, or null.
	scene::CardState* get_card() const { return card; }
	// The same, but null unless a Control on the card, such as a slider, acts on the press.
	scene::CardState* get_card_of_active_control() const { return is_control_active ? card : nullptr; }

	// `pressed_card` and `control` are what is under `point`. Both may be null.
	void begin(scene::CardState* pressed_card, const binding::Control& control, vec2 point, bool is_touch);
	void move_pointer(vec2 point);
	// Call it once a frame, before the game's _process().
	void advance_time(double seconds);
	// The press goes on, but will not be a click.
	void reject_click();
	// Emits the signal if the press is still a click, and `card_under_pointer` is its card.
	void end(const scene::CardState* card_under_pointer);
	void cancel() { end(nullptr); }

private:
	bool has_card_moved() const;

	const InputServices& services;
	binding::MouseButton button;
	scene::CardState* card = nullptr;
	vec2 start_point{};
	vec2 start_origin{};
	double duration = 0;
	bool is_touch_press = false;
	bool is_control_active = false;
	bool is_click = false;
	// The number of frames that have started since the pointer first left the drag threshold. Empty until it has.
	std::optional<int> frames_since_travel;
};

} // namespace tiltcard::input
