#pragma once

#include "core/pose.h"
#include "core/spring.h"

namespace tiltcard {

// How a card responds to input. The defaults are those of a new TiltMotion.
struct MotionSettings {
	float response_time = 0.32F;
	float bounce = 0.3F;
	float hover_lift = 16;
	float hover_reference_height = 0; // The card height that `hover_lift` is for. Zero means any.
	float hover_scale = 1.04F;
	float press_dip = 0.04F;
	vec2 sway_degrees{};
	float sway_period = 4;
	float drag_lean = 14; // Degrees at 1,000 pixels a second.
	float drag_roll = 7;
	float flip_time = 0.5F;
	float flip_lift = 0.25F; // In card heights.
	bool has_momentum = true;

	// The settings of a card with no TiltMotion.
	static MotionSettings create_plain();
	MotionSettings to_reduced() const;

	bool sways() const { return sway_degrees != vec2(0); }
	bool follows_velocity() const { return drag_lean != 0 || drag_roll != 0; }
};

// The coefficients of one frame, shared by every card with the same settings.
struct MotionStep {
	MotionStep() = default;
	MotionStep(const MotionSettings& settings, double seconds);

	MotionSettings settings;
	float seconds = 0;
	SpringStep spring;
	vec4 sway_turn{1, 0, 1, 0}; // Two rotations, as (cos, sin) pairs.
};

// The input of one step.
struct MotionInput {
	vec2 lean_degrees{};
	vec2 velocity{}; // In the card's pixels a second.
	float card_height = 0;
	bool is_raised = false;
	bool is_pressed = false;

	bool operator==(const MotionInput&) const = default;
};

// The springs, sway and flip of one card.
class MotionState {
public:
	// `seed`, from 0 to 1, sets where in its sway the card starts.
	explicit MotionState(float seed);

	struct StepResult {
		bool has_moved = true;
		bool has_settled = false; // Everything but the sway is exactly on its target.
		bool sways = false;
	};

	StepResult advance(const MotionStep& step, const MotionInput& input);
	// Adds an impulse, so that the side toward `direction` sinks.
	void punch(const MotionSettings& settings, float strength, vec2 direction);

	bool is_face_up() const { return is_target_face_up; }
	void set_face_up(bool up);
	// Stops every spring at rest, and completes a flip.
	void reset();
	void flip() { is_target_face_up = !is_target_face_up; }
	bool is_flipping() const { return flip_progress != get_flip_target() || flip_speed != 0; }
	bool is_lifted() const { return lift.x > 0 || is_flipping(); }

	// Adds the motion to what code has set.
	PoseParameters apply_to(const PoseParameters& set, float card_height) const;
	// The same with the flip alone.
	PoseParameters apply_flip(PoseParameters base) const;

private:
	float get_flip_target() const { return is_target_face_up ? 0.0F : 1.0F; }
	bool advance_springs(const SpringStep& spring, vec3 angle_target, vec3 lift_target);
	void advance_flip(const MotionStep& step);
	void advance_sway(const MotionStep& step);

	vec3 angles{}; // Tilt x, tilt y and roll, in degrees.
	vec3 angle_speeds{};
	vec3 lift{}; // Height, extra scale, and how much of the sway shows.
	vec3 lift_speeds{};
	vec4 sway_phase;
	vec2 sway{};
	float flip_progress = 0;
	float flip_speed = 0;
	float flip_lift = 0;
	bool is_target_face_up = true;
};

} // namespace tiltcard
