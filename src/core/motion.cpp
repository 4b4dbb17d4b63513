#include "core/motion.h"

#include <algorithm>
#include <numbers>

namespace tiltcard {

namespace {

constexpr double plain_ease_rate = 8;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;
// The two axes sway at rates that never line up, so the path does not visibly repeat.
constexpr float second_sway_rate = 0.7639F;
// The speed, in pixels a second, at which drag lean is given; and how far past that it can grow.
constexpr float reference_speed = 1000;
constexpr float drag_ceiling = 2;
// A spring within these of its target is snapped to it: the difference is not visible.
constexpr vec3 angle_tolerance{0.01F};
constexpr vec3 lift_tolerance{0.01F, 1e-4F, 1e-3F};

bool is_near(vec3 position, vec3 speed, vec3 target, vec3 tolerance) {
	const vec3 excess = glm::abs(position - target) + 0.1F * glm::abs(speed) - tolerance;
	return std::max({excess.x, excess.y, excess.z}) <= 0;
}

vec2 unit_vector(float radians) {
	return {std::cos(radians), std::sin(radians)};
}

vec2 rotate_phase(vec2 phase, vec2 turn) {
	const vec2 next(phase.x * turn.x - phase.y * turn.y, phase.x * turn.y + phase.y * turn.x);
	// One Newton step back to unit length stops rounding from building up over hours.
	return next * (1.5F - 0.5F * glm::dot(next, next));
}

// The leading edge sinks, as a sheet dragged through air does, and the card rolls into the move.
vec3 get_drag_angles(const MotionSettings& settings, vec2 velocity) {
	if (velocity == vec2(0)) {
		return {};
	}
	const vec2 normalized_velocity = velocity / reference_speed;
	const float speed = glm::length(normalized_velocity);
	// Linear up to the reference speed, then easing toward the ceiling.
	const vec2 response = speed > 1 ? normalized_velocity * ((drag_ceiling - 1 / speed) / speed) : normalized_velocity;
	return {-response.x * settings.drag_lean, response.y * settings.drag_lean, response.x * settings.drag_roll};
}

} // namespace

MotionSettings MotionSettings::create_plain() {
	return {.hover_lift = 0, .hover_scale = 1, .press_dip = 0, .drag_lean = 0, .drag_roll = 0, .has_momentum = false};
}

MotionSettings MotionSettings::to_reduced() const {
	MotionSettings result = *this;
	result.bounce = 0;
	result.sway_degrees = {};
	result.drag_lean = 0;
	result.drag_roll = 0;
	result.flip_time = 0;
	return result;
}

MotionStep::MotionStep(const MotionSettings& settings, double seconds)
    : settings(settings), seconds(static_cast<float>(seconds)),
      spring(settings.has_momentum ? SpringStep::spring(settings.response_time, settings.bounce, seconds)
                                   : SpringStep::ease(plain_ease_rate, seconds)) {
	const float swept = full_turn * this->seconds / settings.sway_period;
	sway_turn = vec4(unit_vector(swept), unit_vector(swept * second_sway_rate));
}

MotionState::MotionState(float seed) : sway_phase(unit_vector(full_turn * seed), unit_vector(full_turn * seed * 7)) {}

MotionState::StepResult MotionState::advance(const MotionStep& step, const MotionInput& input) {
	const MotionSettings& settings = step.settings;
	const bool sways = settings.sways() && !input.is_raised;
	const vec3 angle_target = vec3(input.lean_degrees, 0) + get_drag_angles(settings, input.velocity);
	const float hover_lift =
	    settings.hover_lift *
	    (settings.hover_reference_height > 0 ? input.card_height / settings.hover_reference_height : 1);
	vec3 lift_target = input.is_raised ? vec3(hover_lift, settings.hover_scale - 1, 0) : vec3(0, 0, sways ? 1 : 0);
	lift_target.y -= input.is_pressed ? settings.press_dip : 0;

	const bool is_on_target =
	    angles == angle_target && lift == lift_target && angle_speeds == vec3(0) && lift_speeds == vec3(0);
	const bool was_flipping = is_flipping();
	const bool has_settled = is_on_target || advance_springs(step.spring, angle_target, lift_target);
	if (lift.z != 0) {
		advance_sway(step);
	}
	if (was_flipping) {
		advance_flip(step);
	}
	const bool has_moved =
	    (step.seconds > 0 && (!is_on_target || lift.z != 0)) || (!is_on_target && has_settled) || was_flipping;
	return {has_moved, has_settled && !is_flipping(), sways};
}

// Returns whether they have arrived.
bool MotionState::advance_springs(const SpringStep& spring, vec3 angle_target, vec3 lift_target) {
	spring.apply(angles, angle_speeds, angle_target);
	spring.apply(lift, lift_speeds, lift_target);
	// A card that has landed does not rebound, since each rebound would change the draw order twice.
	if (lift_target.x == 0 && lift.x < 0) {
		lift.x = lift_speeds.x = 0;
	}
	if (!is_near(angles, angle_speeds, angle_target, angle_tolerance) ||
	    !is_near(lift, lift_speeds, lift_target, lift_tolerance)) {
		return false;
	}
	angles = angle_target;
	lift = lift_target;
	angle_speeds = lift_speeds = {};
	return true;
}

void MotionState::advance_sway(const MotionStep& step) {
	const vec2 first = rotate_phase(vec2(sway_phase), vec2(step.sway_turn));
	const vec2 second = rotate_phase({sway_phase.z, sway_phase.w}, {step.sway_turn.z, step.sway_turn.w});
	sway_phase = vec4(first, second);
	// A sway that was switched off keeps its last angle while it fades.
	if (step.settings.sways()) {
		sway = step.settings.sway_degrees * vec2(first.y, second.y);
	}
}

// Progress moves at a steady pace, eased where it is read. Its speed turns round over a short time,
// so that a flip reversed midway swings back and does not jerk.
void MotionState::advance_flip(const MotionStep& step) {
	constexpr float reversal_rate = 14;
	const float direction = is_target_face_up ? -1.0F : 1.0F;
	const float elapsed = step.settings.flip_time > 0 ? step.seconds / step.settings.flip_time : INFINITY;
	const float lag = flip_speed == 0 ? 0 : flip_speed - direction;
	const float decay = std::exp(-reversal_rate * elapsed);
	flip_progress = std::clamp(flip_progress + direction * elapsed + lag * (1 - decay) / reversal_rate, 0.0F, 1.0F);
	flip_speed = flip_progress == get_flip_target() ? 0 : direction + lag * decay;
	flip_lift = step.settings.flip_lift;
}

void MotionState::punch(const MotionSettings& settings, float strength, vec2 direction) {
	const float length = glm::length(direction);
	const vec2 toward = length > 0 ? direction / length : vec2(0);
	const vec3 angle_impulse = vec3(-toward.x * 16, toward.y * 16, length > 0 ? toward.x * 4 : 5) * strength;
	const vec3 scale_impulse(0, 0.1F * strength, 0);
	if (settings.has_momentum) {
		// A critically damped spring, kicked to a speed v, travels v / (w e).
		const float impulse_gain =
		    full_turn / settings.response_time * std::numbers::e_v<float> * (1 - 0.55F * settings.bounce);
		angle_speeds += angle_impulse * impulse_gain;
		lift_speeds += scale_impulse * impulse_gain;
	} else {
		angles += angle_impulse;
		lift += scale_impulse;
	}
}

void MotionState::reset() {
	angles = angle_speeds = lift = lift_speeds = {};
	set_face_up(is_target_face_up);
}

void MotionState::set_face_up(bool up) {
	is_target_face_up = up;
	flip_progress = get_flip_target();
	flip_speed = 0;
}

PoseParameters MotionState::apply_flip(PoseParameters base) const {
	base.turn = flip_progress * flip_progress * (3 - 2 * flip_progress);
	return base;
}

PoseParameters MotionState::apply_to(const PoseParameters& set, float card_height) const {
	constexpr float min_scale = 0.05F;
	PoseParameters base = apply_flip(set);
	base.tilt_degrees += vec2(angles) + sway * lift.z;
	base.roll_degrees += angles.z;
	base.scale = std::max(base.scale + lift.y, min_scale);
	base.height += std::max(lift.x, 0.0F) + 4 * flip_progress * (1 - flip_progress) * flip_lift * card_height;
	return base;
}

} // namespace tiltcard
