#pragma once

#include "binding/connection.h"
#include "input/input_hook.h"

namespace tiltcard::input {

// The values of InputEvent.DEVICE_ID_EMULATION, and of the internal device, whose events no script receives.
constexpr int emulated_device = -1;
constexpr int internal_device = -2;

// Observes the events of one viewport, at each stage of their dispatch.
class ViewportEventListener {
public:
	// In the order in which they run for one event.
	struct Callbacks {
		std::function<void(const binding::InputEvent&)> on_window_input; // It may never reach the viewport.
		std::function<void(vec2)> on_pick;                               // Before each pick of the engine.
		std::function<void(const binding::InputEvent&)> on_first_input;  // Before every script's _input().
		std::function<void(const binding::InputEvent&)> on_last_input;   // If none has handled the event.
		std::function<void()> on_unhandled_input;
		std::function<void()> on_window_exit;
		// Each notification of a node that precedes all other nodes of the viewport.
		std::function<void(int)> on_notification;
	};

	ViewportEventListener(const binding::Viewport& viewport, Callbacks callbacks)
	    : viewport(viewport), callbacks(std::move(callbacks)) {}

	// Call it once a frame: the viewport may have moved to another window, and a script may have freed a hook.
	void attach();
	bool is_attached() const { return source != binding::Weak<binding::Viewport>(); }
	// Whether the events come from a native window, and not from a script's push_input().
	bool has_window() const { return static_cast<bool>(source.get().as<binding::Window>()); }
	// The node whose notifications are reported.
	binding::Node get_notified_node() const { return last_hook.get_hook(); }

	// Makes the engine update its hover, as it would if the pointer had moved. Only on_pick is called.
	void send_motion(vec2 point, std::uint32_t button_mask);

private:
	binding::Viewport viewport;
	Callbacks callbacks;
	binding::Weak<binding::Viewport> source;
	binding::Ref<binding::InputEventMouseMotion> motion_event;
	std::array<binding::Connection, 2> window_connections;
	InputHookOwner first_hook;
	InputHookOwner last_hook;
};

} // namespace tiltcard::input
