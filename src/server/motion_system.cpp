#include "server/motion_system.h"

#include "scene/card_geometry.h"
#include "server/viewport_context.h"

namespace tiltcard::server {

using namespace binding;
using namespace scene;

namespace {

// Under reduced motion a card still responds to input, by this factor.
constexpr float reduced_lean_factor = 0.3F;

bool has_focus(const CardState& card) {
	return card.interaction.is_focused || card.is_focus_forced;
}

float get_lean_sign(const CardState& card) {
	return card.lean == Lean::toward ? 1.0F : -1.0F;
}

// Returns a direction on the screen along the card's own axes, with its length kept.
vec2 to_card_axes(const CardState& card, vec2 direction) {
	const Affine to_viewport = card.node.get_global_transform_with_canvas();
	const vec2 local = to_viewport.inverse().basis * direction * to_viewport.scale();
	return std::isfinite(local.x + local.y) ? glm::clamp(local, -1.0F, 1.0F) : vec2(0);
}

// Returns how far the ScrollContainers around `item` have moved it, in canvas pixels.
vec2 get_scroll_offset(CanvasItem item) {
	vec2 offset{};
	for (; item; item = get_parent_item(item)) {
		if (const auto container = get_parent_item(item).as<ScrollContainer>()) {
			offset += container.get_global_transform().basis * item.get_transform().origin;
		}
	}
	return offset;
}

// A drag is a run of moves. A move from rest, or one far longer than the last, is a teleport.
bool continues_drag(const MotionTracking& tracking, float distance, const FrameTime& time) {
	constexpr double max_gap_seconds = 0.1;
	constexpr float max_growth = 8;
	constexpr float min_teleport_distance = 150;
	const double gap_seconds = time.total_seconds - time.seconds - tracking.last_move_time;
	return gap_seconds < max_gap_seconds &&
	       distance < std::max(max_growth * tracking.last_move_distance, min_teleport_distance);
}

// Returns the velocity of a drag along the card's own axes, in canvas pixels a second.
vec2 measure_velocity(CardState& card, float seconds, const FrameTime& time) {
	constexpr float min_distance = 0.01F;
	MotionTracking& tracking = card.tracking;
	const Affine transform = card.node.get_global_transform();
	const vec2 position =
	    transform * card.rect.center() - (card.is_in_scroll_container ? get_scroll_offset(card.node) : vec2(0));
	const vec2 displacement = position - tracking.last_position.value_or(position);
	const float distance = glm::length(displacement);
	const bool is_move = tracking.ignored_frame_count == 0 && distance > min_distance;
	tracking.last_position = position;
	tracking.ignored_frame_count -= tracking.ignored_frame_count > 0 ? 1 : 0;
	if (!is_move) {
		return {};
	}
	const bool is_drag = continues_drag(tracking, distance, time);
	tracking.last_move_time = time.total_seconds;
	tracking.last_move_distance = distance;
	const vec2 velocity = transform.inverse().basis * displacement * transform.scale() / seconds;
	return is_drag && std::isfinite(glm::length(velocity)) ? velocity : vec2(0);
}

} // namespace

void MotionSystem::step_cards(const FrameTime& time) {
	services.registry.get_active_cards().retain(
	    [&](CardState& card) { return step_card(CardRecord::from_state(card), time); });
}

void MotionSystem::reset_tracking(CardRecord& card) {
	card.tracking.is_paused = !card.node.can_process();
	card.tracking.ignored_frame_count = 2;
	card.tracking.last_position.reset();
}

// Returns a position from -1 to 1 across the card: from the stick, the pointer or a sensor, in that priority.
vec2 MotionSystem::get_tilt_input(const CardRecord& card) const {
	const vec2 stick = has_focus(card) ? services.devices.read_stick() : vec2(0);
	if (stick != vec2(0)) {
		return to_card_axes(card, stick);
	}
	const input::InputRouter& router = card.context->input_router;
	if (const auto pointer = card.pointer_range == PointerRange::window ? router.get_pointer() : std::nullopt) {
		// A pointer that is half a viewport away gives the full lean.
		const vec2 center = card.node.get_global_transform_with_canvas() * card.rect.center();
		return to_card_axes(card, (*pointer - center) / (0.5F * router.get_viewport_size()));
	}
	if (card.interaction.is_hovered || (card.interaction.is_pressed && !has_focus(card))) {
		return card.interaction.pointer;
	}
	if (card.sensor == Sensor::off) {
		return {};
	}
	// The card turns with the device whatever `lean` is, so the caller's sign is cancelled.
	const SensorTiltFilter& filter = services.devices.read_sensors();
	return to_card_axes(card, card.sensor == Sensor::gravity ? filter.from_gravity() : filter.from_gyroscope()) *
	       get_lean_sign(card);
}

MotionInput MotionSystem::read_input(CardRecord& card, const MotionStep& step, const FrameTime& time) {
	MotionInput input{.card_height = card.rect.size.y};
	// A pressed card stays raised when the pointer outruns it.
	const bool is_highlighted = card.interaction.is_hovered || card.interaction.is_pressed || has_focus(card);
	if (card.uses_bicubic_filter != is_highlighted) {
		card.uses_bicubic_filter = is_highlighted;
		if (card.render_index.is_set()) {
			render_system.invalidate(card, Dirty::pose);
		}
	}
	if (card.interactive &&
	    (is_highlighted || card.pointer_range == PointerRange::window || card.sensor != Sensor::off)) {
		const float strength = get_lean_sign(card) * (time.reduces_motion ? reduced_lean_factor : 1.0F);
		input.lean_degrees = get_tilt_input(card) * vec2(card.max_tilt.x, -card.max_tilt.y) * strength;
		input.is_raised = is_highlighted;
		input.is_pressed = card.interaction.is_pressed;
	}
	MotionTracking& tracking = card.tracking;
	if (tracking.tracks_transform != step.settings.follows_velocity()) [[unlikely]] {
		tracking.tracks_transform = !tracking.tracks_transform;
		tracking.last_position.reset();
		// It is never disabled again, since a script may have enabled it too.
		card.node.set_notify_transform(true);
	}
	if (tracking.tracks_transform &&
	    (tracking.has_moved || !tracking.last_position || tracking.ignored_frame_count > 0)) {
		tracking.has_moved = false;
		input.velocity = measure_velocity(card, step.seconds, time);
	}
	return input;
}

bool MotionSystem::step_card(CardRecord& card, const FrameTime& time) {
	MotionTracking& tracking = card.tracking;
	if (tracking.is_pause_state_stale) [[unlikely]] {
		tracking.is_pause_state_stale = false;
		tracking.is_paused = !card.node.can_process();
		tracking.last_position.reset();
	}
	if (card.shows_focus != card.interaction.has_own_focus) [[unlikely]] {
		card.shows_focus = card.interaction.has_own_focus;
		render_system.invalidate(card, Dirty::content | Dirty::children);
	}
	if (tracking.is_paused) {
		tracking.is_returning_to_rest = false;
		return false;
	}
	const MotionStep& step =
	    (card.motion != nullptr ? *card.motion : default_motion).get_step(time, card.ignore_time_scale);
	const MotionInput input = read_input(card, step, time);
	const MotionState::StepResult result = card.motion_state.advance(step, input);
	const bool is_animated =
	    card.is_visible && !card.finishes.empty() && !time.reduces_motion && card.has_animated_finish();
	tracking.is_returning_to_rest = tracking.is_returning_to_rest && !result.has_settled;
	card.clock += is_animated ? step.seconds : 0;
	if (result.has_moved || (is_animated && step.seconds > 0)) {
		render_system.invalidate(card, Dirty::pose);
	}
	if (tracking.is_flipped_signal_pending && !card.motion_state.is_flipping()) [[unlikely]] {
		tracking.is_flipped_signal_pending = false;
		services.signals.queue_signal(card.node, "flipped"_name);
	}
	// Sticks and sensors send no notification, and neither does a card that stops moving.
	const bool is_polled = card.interactive && (has_focus(card) || card.sensor != Sensor::off);
	const bool is_moving = input.velocity != vec2(0) || (tracking.tracks_transform && tracking.ignored_frame_count > 0);
	return !result.has_settled || is_moving || (card.is_visible && (is_polled || is_animated || result.sways));
}

} // namespace tiltcard::server
