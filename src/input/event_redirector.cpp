#include "input/event_redirector.h"

#include "binding/project_setting.h"
#include "input/control_traits.h"
#include "input/face_points.h"
#include "input/viewport_event_listener.h"

#include <algorithm>

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

vec2 to_control_point(const Control& control, vec2 point) {
	return to_item_point(control, find_enclosing_card(control), point);
}

bool stops_mouse(const Control& control) {
	return control.get_mouse_filter_with_override() == Control::MouseFilter::stop;
}

// Appends the Controls that an event for `target` bubbles through, up to the first that is on no face.
void append_chain(const Control& target, std::vector<Weak<Control>>& chain) {
	for (CanvasItem item = find_enclosing_card(target) != nullptr ? target : Control(); item;
	     item = get_parent_item(item)) {
		const auto control = item.as<Control>();
		if (!control || control.get_mouse_filter_with_override() == Control::MouseFilter::ignore) {
			continue;
		}
		if (!std::ranges::contains(chain, Weak(control))) {
			chain.emplace_back(control);
		}
		if (find_enclosing_card(control) == nullptr) {
			return;
		}
	}
}

// Whether the first handler of `gui_input` is sure to run when the engine sends `control` an event.
bool receives_signal(const Control& control) {
	return control && control.is_visible_in_tree() && control.can_process() && !control.is_blocking_signals() &&
	       control.get_mouse_filter_with_override() != Control::MouseFilter::ignore;
}

bool may_open_popup(const InputEvent& event) {
	return event.is_action_type() &&
	       (event.is_action("ui_accept"_name, false) || event.is_action("ui_select"_name, false) ||
	        event.is_action("ui_menu"_name, false));
}

} // namespace

void EventRedirector::begin_pointer_event(const InputEvent& event, vec2 point, const Control& predicted,
                                          bool has_window) {
	end_event();
	const bool is_mouse = static_cast<bool>(event.as<InputEventMouse>());
	const bool is_motion = static_cast<bool>(event.as<InputEventMouseMotion>());
	const auto touch = event.as<InputEventScreenTouch>();
	const auto drag = event.as<InputEventScreenDrag>();
	const int index = touch ? touch.get_index() : drag ? drag.get_index() : mouse_index;
	event_point = point;
	pointer = is_mouse ? point : pointer;
	is_click = touch || event.as<InputEventMouseButton>();
	is_consumed = false;
	if (touch && touch.is_pressed()) {
		captures.erase(index);
	}
	const auto capture = captures.find(index);
	const Control captured = capture != captures.end() ? capture->second.control.get() : Control();
	pressed_index = is_click && event.is_pressed() && !captured ? std::optional(index) : std::nullopt;

	const Control hovered = viewport.gui_get_hovered_control();
	intercept_chains(std::array{captured, hovered, predicted}, is_click);
	if (is_mouse) {
		align_drop(has_window);
	}
	if (is_motion && captured && captured.is_inside_tree() && !viewport.gui_is_dragging()) {
		// For _get_drag_data(), which the engine gives the position of the press, whatever the mouse filter is.
		canvas_shift.apply(captured, capture->second.local, capture->second.point, CanvasShift::Scope::canvas);
	} else if (is_motion && find_enclosing_card(hovered) != nullptr && receives_signal(hovered)) {
		shifts_on_entry = true;
		open_tooltip_bracket();
	}
}

void EventRedirector::begin_focus_event(const InputEvent& event) {
	end_event();
	is_click = false;
	if (const Control owner = viewport.gui_get_focus_owner();
	    find_enclosing_card(owner) != nullptr && uses_screen_position(owner) && may_open_popup(event)) {
		intercept_chains(std::array{owner}, true);
		last_face = find_enclosing_card(owner);
	}
}

void EventRedirector::begin_internal_motion(vec2 point, bool has_window) {
	end_event();
	pointer = point;
	shifts_on_entry = true;
	align_drop(has_window);
	open_tooltip_bracket();
}

void EventRedirector::end_event() {
	canvas_shift.reset();
	drop_shift.reset();
	close_tooltip_bracket();
	if (masked_event) {
		std::exchange(masked_event, {})->set_device(masked_device);
	}
	event_point.reset();
	pressed_index.reset();
	last_face.reset();
	expected_container = {};
	shifts_on_entry = false;
}

void EventRedirector::resume_shift() {
	if (const Control target = shifts_on_entry ? viewport.gui_get_hovered_control() : expected_container.get()) {
		canvas_shift.reset();
		align_with_pointer(canvas_shift, target, CanvasShift::Scope::canvas);
	}
}

void EventRedirector::expect_container(const Control& container, vec2 point) {
	// Only the hover's pick converts the point. The event itself is rewritten.
	if (event_point != point) {
		expected_container = container;
		pointer = point;
	}
}

bool EventRedirector::has_mouse_capture() const {
	const auto capture = captures.find(mouse_index);
	return capture != captures.end() && !viewport.gui_is_dragging() &&
	       find_enclosing_card(capture->second.control.get()) != nullptr;
}

void EventRedirector::release_mouse_capture() {
	captures.erase(mouse_index);
	timer_brackets.clear();
}

// A handler that was connected since the last event would run after the bracket, so a click reconnects it.
void EventRedirector::intercept_chains(std::span<const Control> targets, bool must_reconnect) {
	std::vector<Weak<Control>> chain;
	for (const Control& target : targets) {
		append_chain(target, chain);
	}
	if (chain == intercepted_controls && !must_reconnect) {
		return;
	}
	intercepted_controls = std::move(chain);
	input_brackets.clear();
	for (const Weak<Control>& weak_control : intercepted_controls) {
		const Control control = weak_control.get();
		input_brackets.emplace_back(
		    control, "gui_input"_name,
		    [this, control](const Variant& event) { before_handlers(control, event.as<InputEvent>()); },
		    [this, weak_control](const Variant& event) { after_handlers(weak_control.get(), event.as<InputEvent>()); });
	}
}

void EventRedirector::before_handlers(const Control& control, const InputEvent& event) {
	canvas_shift.reset();
	close_tooltip_bracket();
	shifts_on_entry = false;
	if (!event_point || !event || event.get("position"_name).is_nil() || !control.is_inside_tree()) {
		return;
	}
	// Within one face, the engine's own conversion from child to parent is right.
	const CardState* face = find_enclosing_card(control);
	if (last_face != face) {
		event.set("position"_name, to_item_point(control, face, *event_point));
	}
	// An event that has left the face of its target has reached the card.
	const bool is_on_target_face =
	    face != nullptr && get_card(control) == nullptr && (!last_face || (is_consumed && last_face == face));
	is_consumed = is_on_target_face;
	last_face = face;
	if (pressed_index) {
		capture_pointer(control);
	}
}

void EventRedirector::after_handlers(const Control& control, const InputEvent& event) {
	if (!last_face || !control || !event || !control.is_inside_tree()) {
		return;
	}
	// The engine marks an event as handled once a Control that stops the mouse has had it, so a script's
	// accept_event() can be observed only by calling its _gui_input() here. With the internal device, the engine
	// does not call it again.
	if (is_click && is_consumed && stops_mouse(control)) {
		const Weak<Control> weak_control = control;
		const auto button = event.as<InputEventMouseButton>();
		const bool may_bubble = button && button.get_button_index() > MouseButton::middle;
		if (!viewport.is_input_handled() && !may_bubble && control.has_script_method("_gui_input"_name) &&
		    !consumes_clicks(control, MouseButton::left)) {
			Variant(control).call("_gui_input"_name, event);
			masked_event = event;
			masked_device = event.get_device();
			event.set_device(internal_device);
		}
		is_consumed = viewport.is_input_handled();
		if (!weak_control.get() || !control.is_inside_tree()) {
			return;
		}
	}
	canvas_shift.reset();
	if (!has_native_window && viewport.gui_is_dragging()) {
		align_with_pointer(canvas_shift, viewport.gui_get_hovered_control(), CanvasShift::Scope::canvas);
		return;
	}
	if (viewport.is_input_handled() || !uses_screen_position(control)) {
		return;
	}
	const vec2 center = get_local_rect(control).center();
	canvas_shift.apply(control, event_point ? to_control_point(control, *event_point) : center,
	                   event_point.value_or(to_viewport_point(control, center)), CanvasShift::Scope::canvas);
}

void EventRedirector::capture_pointer(const Control& control) {
	const int index = std::exchange(pressed_index, {}).value_or(mouse_index);
	const vec2 point = event_point.value_or(pointer);
	captures[index] = {control, point, to_control_point(control, point)};
	if (index != mouse_index || !uses_screen_position(control)) {
		return;
	}
	// Such a Control polls the pointer on a timer while it is held, as for the arrows of a SpinBox.
	timer_brackets.clear();
	for_each_child(control, [&](const Node& child) {
		if (child.as<Timer>()) {
			const auto begin = [this, weak_control = Weak(control)](const Variant&) {
				canvas_shift.reset();
				align_with_pointer(canvas_shift, weak_control.get(), CanvasShift::Scope::canvas);
			};
			timer_brackets.emplace_back(child, "timeout"_name, begin, [this](const Variant&) { canvas_shift.reset(); });
		}
	});
}

void EventRedirector::align_with_pointer(CanvasShift& shift, const Control& control, CanvasShift::Scope scope) const {
	if (find_enclosing_card(control) != nullptr && control.is_inside_tree()) {
		shift.apply(control, to_control_point(control, pointer), pointer, scope);
	}
}

// The engine polls the pointer for a drop's position. Shifting only that leaves the drag preview at the pointer.
// A viewport with no window reports its last event's position, which only a shift of the canvas corrects.
void EventRedirector::align_drop(bool has_window) {
	has_native_window = has_window;
	if (!viewport.gui_is_dragging()) {
		return;
	}
	const Control target = viewport.gui_get_hovered_control();
	if (has_window) {
		align_with_pointer(drop_shift, target, CanvasShift::Scope::pointer);
	} else if (is_click) {
		align_with_pointer(canvas_shift, target, CanvasShift::Scope::canvas);
	}
}

Connection EventRedirector::start_tooltip_timer(Callable::Function on_timeout) const {
	const auto delay = read_setting("gui/timers/tooltip_delay_sec").as<double>();
	return {*viewport.get_tree().create_timer(delay, true, false, true), "timeout"_name, std::move(on_timeout)};
}

// The engine asks for a tooltip on a timer that it starts during a motion event. Timers with one delay fire in the
// order of their creation, so one before the event and one after it enclose only that.
void EventRedirector::open_tooltip_bracket() {
	while (!tooltip_brackets.empty() && tooltip_brackets.front().has_fired) {
		tooltip_brackets.pop_front();
	}
	const Control hovered = viewport.gui_get_hovered_control();
	if (find_enclosing_card(hovered) == nullptr || !has_positional_tooltip(hovered)) {
		return;
	}
	is_tooltip_bracket_open = true;
	tooltip_brackets.emplace_back().begin = start_tooltip_timer([this, weak_viewport = Weak(viewport)](const Variant&) {
		canvas_shift.reset();
		// The timer outlives a viewport that is freed.
		if (weak_viewport.get()) {
			align_with_pointer(canvas_shift, viewport.gui_get_hovered_control(), CanvasShift::Scope::canvas);
		}
	});
}

void EventRedirector::close_tooltip_bracket() {
	if (!is_tooltip_bracket_open) {
		return;
	}
	is_tooltip_bracket_open = false;
	TooltipBracket& bracket = tooltip_brackets.back();
	bracket.end = start_tooltip_timer([this, &bracket](const Variant&) {
		canvas_shift.reset();
		bracket.has_fired = true;
	});
}

} // namespace tiltcard::input
