// The work that InputRouter does once a frame, for what changes with no event.

#include "input/control_search.h"
#include "input/face_points.h"
#include "input/input_router.h"

#include <algorithm>

namespace tiltcard::input {

using namespace binding;
using namespace scene;

void InputRouter::process_frame(const FrameTime& time) {
	const bool is_first_frame = !listener.is_attached();
	listener.attach();
	end_event();
	pick_adapter.process_frame();
	if (!listener.has_window() && sprite_card_count > 0) {
		observe_sprite_cards();
	}
	hover.advance_time(time.seconds);
	if (is_first_frame) {
		find_initial_pointer();
	}
	if (raw_touch) {
		process_raw_touch(*raw_touch);
	} else {
		process_still_pointer();
	}
	was_tested_this_frame = false;
	prepared_point.reset();
	// User code has run, and may have freed the viewport.
	if (!weak_viewport.get() || !viewport.is_inside_tree()) {
		return;
	}
	update_presses(time.unscaled_seconds);
	if (!is_engine_hover_stale) {
		update_hover();
	}
	update_pointer_positions();
	if (viewport.get_tree().is_accessibility_enabled()) {
		accessibility.queue_updates(cards, listener.get_notified_node());
	}
	focus.update();
}

// Only a window announces an event before it picks, which is when hooks with no Control above them must exist.
void InputRouter::observe_sprite_cards() {
	cards.visit_all([this](const CardState& card) {
		if (!card.is_control && card.is_visible && get_child_summary(card).has_any()) {
			pick_adapter.observe_node(card.node);
		}
	});
}

void InputRouter::prepare_physics_picking() {
	end_event();
	if (is_listening() && viewport.get_physics_object_picking()) {
		// `hits` is from the last event or frame.
		area_adapter.align_areas(hits, position);
	}
}

// The viewport's first card may appear under a pointer that has not moved since. On a touch screen, the system
// reports the position of the last touch, which is not a pointer.
void InputRouter::find_initial_pointer() {
	const bool has_touch_screen = get_singleton<DisplayServer>().is_touchscreen_available() &&
	                              !get_singleton<Input>().is_emulating_touch_from_mouse();
	if (listener.has_window() && !has_touch_screen) {
		position = viewport.get_mouse_position();
		is_presence_unknown = viewport.get_visible_rect().contains(position);
	}
}

void InputRouter::refresh_pick(vec2 point) {
	prepare_pick(point);
	pick_count = 0;
	is_sending_motion = true;
	listener.send_motion(point, button_mask);
	is_sending_motion = false;
	// The engine picks a second time only if the system has told it that the pointer is in the window.
	is_present = pick_count >= (is_presence_unknown ? 2 : 1);
	is_presence_unknown = is_engine_hover_stale = false;
	pick_count = 0;
	redirector.end_event();
}

// The engine updates its hover only on an event, so one is sent when what is under the pointer has changed.
void InputRouter::process_still_pointer() {
	constexpr float face_point_tolerance = 0.5F;
	const bool is_due = frames_until_pick == 1;
	frames_until_pick = std::max(frames_until_pick - 1, 0);
	is_engine_hover_stale = (is_engine_hover_stale || is_due) && is_present;
	if (!(is_present || is_presence_unknown) || (was_tested_this_frame && !is_engine_hover_stale)) {
		return;
	}
	test_point(position);
	const auto has_face_moved = [&](const HitResult::Candidate& candidate) {
		const CardState& card = *candidate.card;
		const vec2 face_point = get_pose(card).face().unproject_clamped(candidate.local);
		// Written so that NaN counts as a move.
		return card.interaction.is_hovered && has_children(card) &&
		       !(glm::distance(face_point, card.interaction.picked_face_point) <= face_point_tolerance);
	};
	is_engine_hover_stale =
	    is_engine_hover_stale || hits.top != picked_card || std::ranges::any_of(hits.candidates, has_face_moved);
	if (!is_engine_hover_stale) {
		return;
	}
	CardState* hovered = hover.get_card();
	const HitResult::Candidate* candidate = hits.find_candidate(hovered);
	const bool has_departed = hovered != nullptr && (candidate == nullptr || !candidate->is_hit);
	if (has_departed) {
		hover.note_departure(*hovered);
	}
	// The event would reach a Control that holds the mouse uncorrected, since it emits no signal.
	if (!redirector.has_mouse_capture() && (hits.top == nullptr || hover.accepts_still_pointer(*hits.top))) {
		refresh_pick(position);
	} else if (has_departed) {
		hover.set_hovered_card(nullptr, primary_press.get_card_of_active_control());
	}
}

// A motion event would make the engine hover Controls, which it does not do for a touch, so its pick is predicted.
void InputRouter::test_touch_point(RawTouch& touch, vec2 point) {
	test_point(point);
	const HitResult::Candidate* top = hits.find_candidate(hits.top);
	const CanvasItem found = top != nullptr ? find_control_in_viewport(viewport, point) : CanvasItem();
	const bool is_passed = std::ranges::any_of(hits.competitors, [&](const HitResult::Competitor& competitor) {
		return competitor.is_passed && competitor.control == found;
	});
	const bool is_covered = found && get_card(found) == nullptr && !is_passed &&
	                        (hits.top->is_control || !services.draw_order.is_above(hits.top->node, found));
	touch.control = is_covered ? found.as<Control>() : top != nullptr ? top->control : Control();
}

void InputRouter::process_raw_touch(RawTouch& touch) {
	is_present = true;
	is_engine_hover_stale = false;
	if (touch.is_press_pending) {
		touch.is_press_pending = is_scrolling = false;
		test_touch_point(touch, touch.start_point);
		update_hover();
		primary_press.begin(find_card_under_pointer(), touch.control.get(), touch.start_point, true);
		primary_press.move_pointer(position);
	}
	test_touch_point(touch, position);
	if (touch.is_consumed) {
		primary_press.reject_click();
	}
	if (touch.is_release_pending) {
		primary_press.end(find_card_under_pointer());
		raw_touch.reset();
		is_scrolling = is_present = false;
	}
}

void InputRouter::update_presses(double seconds) {
	if (was_released_elsewhere) {
		was_released_elsewhere = false;
		button_mask = 0;
		primary_press.cancel();
	}
	for (PressTracker* press : {&primary_press, &secondary_press}) {
		if (const CardState* card = press->get_card();
		    card != nullptr && (!is_drawn(*card) || card->tracking.is_paused)) {
			press->cancel();
		}
		press->advance_time(seconds);
	}
}

void InputRouter::update_pointer_positions() {
	for (CardState* card : hover.get_hovered_cards()) {
		track_pointer(*card, position, services.registry);
	}
	if (CardState* pressed = primary_press.get_card()) {
		track_pointer(*pressed, position, services.registry);
	}
	if (followed_pointer != get_pointer()) {
		followed_pointer = get_pointer();
		for (CardState* card : followers) {
			services.registry.activate(*card);
		}
	}
}

} // namespace tiltcard::input
