#pragma once

#include "input/accessibility_filter.h"
#include "input/area_pick_adapter.h"
#include "input/control_pick_adapter.h"
#include "input/event_redirector.h"
#include "input/focus_tracker.h"
#include "input/hover_tracker.h"
#include "input/press_tracker.h"
#include "input/viewport_event_listener.h"

namespace tiltcard::input {

// Turns the events of one viewport into the interaction state of its cards.
class InputRouter {
public:
	InputRouter(const binding::Viewport& viewport, const InputServices& services);

	// Call it when the card becomes visible, and again when its input settings change.
	void add_card(scene::CardState& card);
	void remove_card(scene::CardState& card);
	// Call it when a list starts to scroll under the pointer.
	void cancel_press();

	// Call it once a frame, before the cards move. It runs user code.
	void process_frame(const FrameTime& time);
	// Call it before the physics picking of each tick.
	void prepare_physics_picking();
	// Ends whatever the last event has left in effect. It runs no user code.
	void end_event();

	bool is_listening() const { return listener.is_attached(); }
	// In the viewport's coordinates. Empty while the pointer is outside it.
	std::optional<vec2> get_pointer() const { return is_present ? std::optional(position) : std::nullopt; }
	vec2 get_viewport_size() const { return viewport.get_visible_rect().size; }

private:
	// A press or release whose effect depends on whether a script or a Control consumes it.
	struct PendingClick {
		PressTracker* tracker = nullptr;
		bool is_release = false;
		bool has_reached_gui = false;
		binding::Weak<binding::CanvasItem> card_under_pointer;
	};

	// A touch that the engine does not turn into mouse events. It gives no hover, so it is applied once a frame.
	struct RawTouch {
		int index = 0;
		vec2 start_point{};
		binding::Weak<binding::Control> control; // The one under the touch.
		bool is_press_pending = false;
		bool is_release_pending = false;
		bool is_event_pending = false; // The last event is a press or release of this touch.
		bool has_reached_gui = false;
		bool is_consumed = false;
	};

	void on_window_input(const binding::InputEvent& event);
	void on_pick(vec2 point);
	void on_first_input(const binding::InputEvent& event);
	void on_mouse(const binding::InputEventMouse& event);
	void on_touch(const binding::InputEvent& event, vec2 point);
	void on_last_input(const binding::InputEvent& event);
	void on_notification(int what);

	void test_point(vec2 point);
	void prepare_pick(vec2 point);
	void refresh_pick(vec2 point);
	void observe_sprite_cards();
	void find_initial_pointer();
	void process_still_pointer();
	void test_touch_point(RawTouch& touch, vec2 point);
	void process_raw_touch(RawTouch& touch);
	scene::CardState* find_card_under_pointer() const;
	void update_hover();
	void update_presses(double seconds);
	void update_pointer_positions();

	binding::Viewport viewport;
	binding::Weak<binding::Viewport> weak_viewport;
	const InputServices& services;
	CardSet cards;
	// Those that lean toward the pointer wherever it is.
	IntrusiveSet<scene::CardState, &scene::CardState::follower_index> followers;
	HitTester hit_tester{services.draw_order, services.registry};
	HitResult hits;
	HoverTracker hover;
	PressTracker primary_press;
	PressTracker secondary_press;
	FocusTracker focus;
	AccessibilityFilter accessibility;
	AreaPickAdapter area_adapter;
	EventRedirector redirector;
	ControlPickAdapter pick_adapter;

	vec2 position{};
	std::uint32_t button_mask = 0;
	bool is_present = false;
	// No event has arrived yet, and `position` is from the system.
	bool is_presence_unknown = false;
	bool is_scrolling = false;
	bool was_released_elsewhere = false;
	std::optional<vec2> followed_pointer;
	std::optional<PendingClick> pending_click;
	std::optional<RawTouch> raw_touch;

	// Set if `hits` and the hooks are ready for the engine's next pick, at that point.
	std::optional<vec2> prepared_point;
	std::uint64_t tested_tree_revision = 0;
	int pick_count = 0; // In the current event.
	bool is_sending_motion = false;
	bool was_tested_this_frame = false;
	// The top card at the engine's last pick. It may have been freed, so it is only compared.
	const scene::CardState* picked_card = nullptr;
	bool is_engine_hover_stale = false;
	int frames_until_pick = 0;
	int sprite_card_count = 0;

	ViewportEventListener listener;
};

} // namespace tiltcard::input
