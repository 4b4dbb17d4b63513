#pragma once

#include "input/canvas_shift.h"
#include "input/signal_bracket.h"
#include "scene/card_state.h"

#include <deque>
#include <map>

namespace tiltcard::input {

// The engine converts an event to a Control's pixels with an affine transform. This corrects the result for the
// Controls on cards, and observes whether they consume the event.
//
// A `gui_input` event is rewritten before its first handler. Where the engine asks a Control about a position with
// no event (drag data, drops, tooltips, the cursor, and classes that poll the pointer), a CanvasShift applies.
class EventRedirector {
public:
	explicit EventRedirector(const binding::Viewport& viewport) : viewport(viewport) {}

	// Call it just before the GUI gets a pointer event. `predicted` is the Control that the hit test found, or null.
	// `has_window` is as for ViewportEventListener.
	void begin_pointer_event(const binding::InputEvent& event, vec2 point, const binding::Control& predicted,
	                         bool has_window);
	// The same for a key or pad event.
	void begin_focus_event(const binding::InputEvent& event);
	// Call it before the second pick of an internal motion event, which reaches no signal.
	void begin_internal_motion(vec2 point, bool has_window);
	// Undoes every shift. It may be called at any time.
	void end_event();

	// For the engine's pick during an event: the shift must not apply while it tests other Controls.
	void suspend_shift() { canvas_shift.reset(); }
	void resume_shift();
	// The current pick will hit a SubViewportContainer, into which the engine then converts `point` itself.
	void expect_container(const binding::Control& container, vec2 point);

	// Whether a Control on a card has accepted the last pointer event. It is final once that event has ended.
	bool was_consumed() const { return is_consumed; }
	void note_unhandled() { is_consumed = false; }
	// Whether a Control on a face gets the mouse until the buttons are released.
	bool has_mouse_capture() const;
	void release_mouse_capture();

private:
	struct Capture {
		binding::Weak<binding::Control> control;
		vec2 point{}; // Of the press, in the viewport.
		vec2 local{};
	};

	struct TooltipBracket {
		binding::Connection begin;
		binding::Connection end;
		bool has_fired = false;
	};

	static constexpr int mouse_index = -1;

	void intercept_chains(std::span<const binding::Control> targets, bool must_reconnect);
	void before_handlers(const binding::Control& control, const binding::InputEvent& event);
	void after_handlers(const binding::Control& control, const binding::InputEvent& event);
	void capture_pointer(const binding::Control& control);
	void align_with_pointer(CanvasShift& shift, const binding::Control& control, CanvasShift::Scope scope) const;
	void align_drop(bool has_window);
	binding::Connection start_tooltip_timer(binding::Callable::Function on_timeout) const;
	void open_tooltip_bracket();
	void close_tooltip_bracket();

	binding::Viewport viewport;
	CanvasShift canvas_shift;
	CanvasShift drop_shift;
	std::vector<binding::Weak<binding::Control>> intercepted_controls;
	std::vector<SignalBracket> input_brackets;
	std::vector<SignalBracket> timer_brackets;
	std::deque<TooltipBracket> tooltip_brackets;
	std::map<int, Capture> captures; // By touch index, or `mouse_index`.

	// The current event.
	std::optional<vec2> event_point; // Empty for a key or pad event.
	vec2 pointer{};
	std::optional<int> pressed_index;
	// The card around the Control that last got the event. Empty before the first.
	std::optional<const scene::CardState*> last_face;
	binding::Weak<binding::Control> expected_container;
	bool shifts_on_entry = false;
	bool has_native_window = true;
	bool is_click = false;
	bool is_consumed = false;
	bool is_tooltip_bracket_open = false;
	binding::Ref<binding::InputEvent> masked_event; // Its device is replaced until the event ends.
	int masked_device = 0;
};

} // namespace tiltcard::input
