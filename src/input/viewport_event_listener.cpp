#include "input/viewport_event_listener.h"

#include <climits>

namespace tiltcard::input {

using namespace binding;

namespace {

// Returns the viewport through which `viewport` gets its events: a native window, or one that a script feeds.
Viewport find_event_source(Viewport viewport) {
	while (true) {
		const Node parent = viewport.get_parent();
		const auto window = viewport.as<Window>();
		if (!parent || !(window ? window.is_embedded() : static_cast<bool>(parent.as<SubViewportContainer>()))) {
			return viewport;
		}
		viewport = parent.get_viewport();
	}
}

} // namespace

void ViewportEventListener::attach() {
	if (const Viewport current = find_event_source(viewport); source != Weak(current)) {
		source = current;
		window_connections = {};
		if (current.as<Window>()) {
			window_connections[0] = Connection(current, "window_input"_name, [this](const Variant& event) {
				callbacks.on_window_input(event.as<InputEvent>());
			});
			window_connections[1] =
			    Connection(current, "mouse_exited"_name, [this](const Variant&) { callbacks.on_window_exit(); });
		}
	}
	if (first_hook.get_hook() && last_hook.get_hook()) {
		return;
	}
	first_hook = InputHookOwner::create_for_viewport(viewport, Node::InternalMode::back,
	                                                 {.on_pick = callbacks.on_pick,
	                                                  .on_input = callbacks.on_first_input,
	                                                  .on_unhandled_input = callbacks.on_unhandled_input});
	last_hook = InputHookOwner::create_for_viewport(
	    viewport, Node::InternalMode::front,
	    {.on_input = callbacks.on_last_input, .on_notification = callbacks.on_notification});
	last_hook.get_hook().set_physics_process_priority(INT_MIN);
	last_hook.get_hook().set_physics_process(true);
}

void ViewportEventListener::send_motion(vec2 point, std::uint32_t button_mask) {
	const Viewport source_viewport = source.get();
	if (!motion_event) {
		motion_event = create_object<InputEventMouseMotion>();
		motion_event->set_device(internal_device);
	}
	const bool is_local = source_viewport == viewport;
	const vec2 position = is_local ? point : viewport.get_screen_transform() * point;
	motion_event->set_position(position);
	motion_event->set_global_position(position);
	motion_event->set_button_mask(button_mask);
	source_viewport.push_input(*motion_event, is_local);
}

} // namespace tiltcard::input
