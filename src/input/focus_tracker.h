#pragma once

#include "input/input_services.h"

namespace tiltcard::input {

// Tracks which card has the keyboard focus, itself or through a descendant, and keeps the focus off hidden sides.
class FocusTracker {
public:
	FocusTracker(const binding::Viewport& viewport, const InputServices& services)
	    : viewport(viewport), services(services) {}

	// Focus that came from a click or a touch is not shown.
	void note_pointer_press() { is_shown = false; }
	// Call it before the GUI gets the event. It runs user code.
	void note_key_press();
	// Call it once a frame. It runs user code.
	void update();
	void remove_card(const scene::CardState& card);

	// The accept action presses a card that has the focus itself.
	void set_accept_pressed(bool is_pressed);

private:
	void leave_hidden_side();
	void continue_navigation(const binding::Control& owner, const binding::Control& origin);
	void set_focused_card(scene::CardState* card);

	binding::Viewport viewport;
	const InputServices& services;
	// Set from a key press until the next update: the owner before that press.
	std::optional<binding::Weak<binding::Control>> navigation_origin;
	// A Control that lost the focus to nothing when its side was hidden. It gets it back when that side shows.
	binding::Weak<binding::Control> suspended_owner;
	scene::CardState* focused = nullptr;
	bool is_shown = true;
	bool is_accept_pressed = false;
};

} // namespace tiltcard::input
