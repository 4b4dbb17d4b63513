#pragma once

#include "input/input_services.h"
#include "server/render_system.h"

namespace tiltcard::server {

// Turns the interaction state of the active cards into their motion. It queues signals, and runs no user code.
class MotionSystem {
public:
	MotionSystem(const input::InputServices& services, RenderSystem& render_system)
	    : services(services), render_system(render_system) {}

	// Steps each active card, and deactivates those that have settled.
	void step_cards(const FrameTime& time);
	// Call it when the card enters the tree: its first layout is not a movement.
	static void reset_tracking(CardRecord& card);

private:
	// Returns whether the card must be stepped in the next frame too.
	bool step_card(CardRecord& card, const FrameTime& time);
	MotionInput read_input(CardRecord& card, const MotionStep& step, const FrameTime& time);
	vec2 get_tilt_input(const CardRecord& card) const;

	const input::InputServices& services;
	RenderSystem& render_system;
	MotionStepCache default_motion{MotionSettings::create_plain()};
};

} // namespace tiltcard::server
