// The handling of events. input_router_frame.cpp has the work that is done once a frame.

#include "input/input_router.h"

#include "input/face_points.h"

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

// A Control that lets the mouse pass does not keep it from the 2D world under it.
bool blocks_world(CanvasItem item) {
	for (; item; item = get_parent_item(item)) {
		if (const auto control = item.as<Control>();
		    control && control.get_mouse_filter_with_override() == Control::MouseFilter::stop) {
			return true;
		}
	}
	return false;
}

std::optional<vec2> get_event_point(const InputEvent& event) {
	if (const auto mouse = event.as<InputEventMouse>()) {
		return mouse.get_position();
	}
	const bool has_position =
	    event.as<InputEventScreenTouch>() || event.as<InputEventScreenDrag>() || event.as<InputEventGesture>();
	return has_position ? std::optional(event.get("position"_name).as<vec2>()) : std::nullopt;
}

MouseButton get_button(const InputEvent& event) {
	const auto button = event.as<InputEventMouseButton>();
	return button ? button.get_button_index() : MouseButton::none;
}

} // namespace

InputRouter::InputRouter(const Viewport& viewport, const InputServices& services)
    : viewport(viewport), weak_viewport(viewport), services(services), hover(services),
      primary_press(services, MouseButton::left), secondary_press(services, MouseButton::right),
      focus(viewport, services), redirector(viewport),
      pick_adapter(hits, {.on_shifted_entry = [this] { redirector.resume_shift(); },
                          .on_miss = [this] { redirector.suspend_shift(); }}),
      listener(viewport, {.on_window_input = [this](const InputEvent& event) { on_window_input(event); },
                          .on_pick = [this](vec2 point) { on_pick(point); },
                          .on_first_input = [this](const InputEvent& event) { on_first_input(event); },
                          .on_last_input = [this](const InputEvent& event) { on_last_input(event); },
                          .on_unhandled_input =
                              [this] {
	                              redirector.note_unhandled();
	                              end_event();
                              },
                          .on_window_exit = [this] { is_present = is_presence_unknown = false; },
                          .on_notification = [this](int what) { on_notification(what); }}) {}

void InputRouter::add_card(CardState& card) {
	sprite_card_count += !card.is_control && !card.viewport_index.is_set() ? 1 : 0;
	cards.add(card);
	followers.set_membership(card, card.interactive && card.pointer_range == PointerRange::window);
	// The engine has dropped its hover if the card has been reparented.
	is_engine_hover_stale = is_engine_hover_stale || card.interaction.is_hovered;
	prepared_point.reset();
}

void InputRouter::remove_card(CardState& card) {
	if (!card.viewport_index.is_set()) {
		return;
	}
	if (card.interaction.is_hovered) {
		is_engine_hover_stale = true;
		hover.note_departure(card);
	}
	for (PressTracker* press : {&primary_press, &secondary_press}) {
		if (press->get_card() == &card) {
			press->cancel();
		}
	}
	if (card.interaction.is_pick_candidate) {
		std::erase_if(hits.candidates, [&](const HitResult::Candidate& candidate) { return candidate.card == &card; });
	}
	hits.top = hits.top == &card ? nullptr : hits.top;
	card.interaction.is_pick_candidate = card.interaction.accepts_pick = card.interaction.has_picked_control = false;
	sprite_card_count -= card.is_control ? 0 : 1;
	hover.remove_card(card);
	focus.remove_card(card);
	cards.remove(card);
	followers.remove(card);
	prepared_point.reset();
}

void InputRouter::cancel_press() {
	if (primary_press.get_card() != nullptr) {
		is_scrolling = true;
		primary_press.cancel();
		hover.set_hovered_card(nullptr, nullptr);
	}
}

void InputRouter::end_event() {
	pick_adapter.restore();
	redirector.end_event();
	if (raw_touch && raw_touch->is_event_pending) {
		raw_touch->is_event_pending = false;
		raw_touch->is_consumed = raw_touch->is_consumed || !raw_touch->has_reached_gui || redirector.was_consumed();
	}
	if (const std::optional<PendingClick> click = std::exchange(pending_click, {})) {
		if (!click->has_reached_gui || redirector.was_consumed()) {
			click->tracker->reject_click();
		}
		if (click->is_release) {
			click->tracker->end(get_card(click->card_under_pointer.get()));
		}
	}
	if (button_mask == 0) {
		redirector.release_mouse_capture();
	}
}

// The pointer counts as absent until this event reaches the viewport too: a popup may take it first.
void InputRouter::on_window_input(const InputEvent& event) {
	end_event();
	const auto mouse = event.as<InputEventMouse>();
	if (!mouse) {
		return;
	}
	is_present = is_presence_unknown = false;
	pick_count = 0;
	prepared_point.reset();
	was_released_elsewhere = was_released_elsewhere || (get_button(event) == MouseButton::left && !event.is_pressed());
	// Hooks with no Control above them must exist before the pick starts.
	const bool may_need_root_hooks = sprite_card_count > 0 || services.registry.has_reordered_cards();
	if (may_need_root_hooks && weak_viewport.get() && viewport.is_inside_tree()) {
		prepare_pick(viewport.get_screen_transform().inverse() * mouse.get_position());
	}
}

void InputRouter::test_point(vec2 point) {
	for (const HitResult::Candidate& candidate : hits.candidates) {
		InteractionState& state = candidate.card->interaction;
		state.is_pick_candidate = state.accepts_pick = state.has_picked_control = false;
	}
	hit_tester.test_point(cards, point, viewport.gui_is_dragging(), hits);
	for (const HitResult::Candidate& candidate : hits.candidates) {
		InteractionState& state = candidate.card->interaction;
		state.is_pick_candidate = true;
		state.accepts_pick = candidate.is_hit && !candidate.is_covered;
		state.has_picked_control = state.accepts_pick && candidate.control;
	}
	// The engine enters a card that clips only if the card itself is hit.
	for (const CardState* card = hits.top; card != nullptr && card->outer != nullptr; card = card->outer) {
		InteractionState& outer = card->outer->interaction;
		if (outer.is_pick_candidate) {
			outer.accepts_pick = true;
			outer.has_picked_control = outer.has_picked_control || card->interaction.has_picked_control;
		}
	}
	prepared_point.reset();
}

void InputRouter::prepare_pick(vec2 point) {
	test_point(point);
	pick_adapter.prepare_pick();
	prepared_point = point;
	tested_tree_revision = services.registry.get_tree_revision();
}

// One event picks up to twice: for the hover, and for its target.
void InputRouter::on_pick(vec2 point) {
	constexpr float tolerance = 0.01F;
	pick_adapter.restore();
	redirector.suspend_shift();
	if (!prepared_point || glm::distance(*prepared_point, point) > tolerance ||
	    tested_tree_revision != services.registry.get_tree_revision()) {
		prepare_pick(point);
	}
	prepared_point.reset();
	picked_card = hits.top;
	for (const HitResult::Candidate& candidate : hits.candidates) {
		candidate.card->interaction.picked_face_point =
		    get_pose(*candidate.card).face().unproject_clamped(candidate.local);
	}
	was_tested_this_frame = true;
	const HitResult::Candidate* top = hits.find_candidate(hits.top);
	if (top != nullptr && top->control.as<SubViewportContainer>()) {
		redirector.expect_container(top->control, point);
	}
	if (++pick_count == 2 && is_sending_motion) {
		redirector.begin_internal_motion(point, listener.has_window());
	}
}

void InputRouter::on_first_input(const InputEvent& event) {
	end_event();
	if (const auto mouse = event.as<InputEventMouse>()) {
		on_mouse(mouse);
	} else if (event.as<InputEventScreenTouch>() || event.as<InputEventScreenDrag>()) {
		on_touch(event, event.get("position"_name).as<vec2>());
	} else if (event.is_action_type()) {
		services.devices.note_event(event);
		if (event.is_pressed()) {
			focus.note_key_press();
		}
	}
}

void InputRouter::on_mouse(const InputEventMouse& event) {
	position = event.get_position();
	button_mask = event.get_button_mask();
	// The engine picks nothing while a press is held outside the viewport.
	is_present = pick_count > 0 && !event.is_canceled();
	is_presence_unknown = is_engine_hover_stale = false;
	pick_count = 0;
	hover.note_pointer_event();
	primary_press.move_pointer(position);
	secondary_press.move_pointer(position);

	const MouseButton button = get_button(event);
	if (button == MouseButton::left) {
		is_scrolling = is_scrolling && !event.is_pressed();
		was_released_elsewhere = false;
	}
	if (button == MouseButton::left || button == MouseButton::right) {
		PressTracker& press = button == MouseButton::left ? primary_press : secondary_press;
		const CardState* card = find_card_under_pointer();
		pending_click = {&press, !event.is_pressed(), false, card != nullptr ? card->node : CanvasItem()};
		if (event.is_pressed()) {
			press.cancel();
			focus.note_pointer_press();
		}
	}
	if (button == MouseButton::left && !event.is_pressed()) {
		// A click often opens a dialog over the card.
		constexpr int dialog_delay_frames = 3;
		frames_until_pick = dialog_delay_frames;
		is_scrolling = false;
		// A finger that is lifted is nowhere.
		is_present = is_present && event.get_device() != emulated_device;
	}
	update_hover();
}

void InputRouter::on_touch(const InputEvent& event, vec2 point) {
	if (get_singleton<Input>().is_emulating_mouse_from_touch() || event.get_device() == emulated_device) {
		return;
	}
	const auto touch = event.as<InputEventScreenTouch>();
	const int index = event.get("index"_name).as<int>();
	if (touch && touch.is_pressed() && !raw_touch) {
		raw_touch = {.index = index, .start_point = point, .is_press_pending = true};
		focus.note_pointer_press();
	}
	if (!raw_touch || raw_touch->index != index) {
		return;
	}
	position = point;
	hover.note_pointer_event();
	primary_press.move_pointer(point);
	if (touch) {
		raw_touch->is_event_pending = true;
		raw_touch->has_reached_gui = false;
		raw_touch->is_release_pending = !touch.is_pressed();
		raw_touch->is_consumed = raw_touch->is_consumed || touch.is_canceled();
	}
}

void InputRouter::on_last_input(const InputEvent& event) {
	const std::optional<vec2> point = get_event_point(event);
	if (!point) {
		redirector.begin_focus_event(event);
		if (event.is_action_type() && !event.is_echo() && event.is_action("ui_accept"_name, true)) {
			focus.set_accept_pressed(event.is_pressed());
		}
		return;
	}
	// Handlers have run since the last hit test. A motion event tolerates that, unless they changed the tree.
	const bool is_motion = static_cast<bool>(event.as<InputEventMouseMotion>());
	if (!is_motion || tested_tree_revision != services.registry.get_tree_revision()) {
		prepare_pick(*point);
	}
	prepared_point = point;
	const HitResult::Candidate* top = hits.find_candidate(hits.top);
	redirector.begin_pointer_event(event, *point, top != nullptr ? top->control : Control(), listener.has_window());
	if (raw_touch) {
		raw_touch->has_reached_gui = true;
	}
	if (pending_click) {
		pending_click->has_reached_gui = true;
		if (!pending_click->is_release) {
			pending_click->tracker->begin(find_card_under_pointer(), viewport.gui_get_hovered_control(), position,
			                              event.get_device() == emulated_device);
		}
	}
}

void InputRouter::on_notification(int what) {
	if (what == notification::drag_begin || what == notification::drag_end) {
		redirector.suspend_shift();
		primary_press.cancel();
	} else if (what == notification::physics_process) {
		area_adapter.restore();
	} else if (what == notification::accessibility_update) {
		accessibility.write_flags();
	}
}

CardState* InputRouter::find_card_under_pointer() const {
	if (!is_present || is_scrolling) {
		return nullptr;
	}
	const Control control = raw_touch ? raw_touch->control.get() : viewport.gui_get_hovered_control();
	CardState* top = hits.top;
	const bool is_sprite_on_top = top != nullptr && top->is_visible && !top->is_control &&
	                              (!blocks_world(control) || services.draw_order.is_above(top->node, control));
	CardState* card = is_sprite_on_top ? top : find_card(control);
	while (card != nullptr && (!is_drawn(*card) || card->tracking.is_paused)) {
		card = card->outer;
	}
	return card;
}

void InputRouter::update_hover() {
	const bool is_ending = pending_click && pending_click->is_release && pending_click->tracker == &primary_press;
	hover.set_hovered_card(find_card_under_pointer(), is_ending ? nullptr : primary_press.get_card_of_active_control());
}

} // namespace tiltcard::input
