#pragma once

#include "input/input_devices.h"
#include "scene/draw_order.h"
#include "scene/signal_queue.h"

namespace tiltcard::input {

// The objects that the input of all viewports shares.
struct InputServices {
	scene::CardRegistry& registry;
	const scene::DrawOrder& draw_order;
	scene::SignalQueue& signals;
	InputDevices& devices;
};

} // namespace tiltcard::input
