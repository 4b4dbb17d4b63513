#include "core/motion.h"

#include "core/sensor_tilt_filter.h"
#include "generators.h"

namespace tiltcard {
namespace {

MotionSettings any_feel() {
	return {.response_time = any_between(0.05F, 1.5F), .bounce = any_between(0, 0.9F)};
}

MotionState::StepResult run(MotionState& motion, const MotionSettings& settings, const MotionInput& input, int frames,
                            double frame_seconds) {
	const MotionStep step(settings, frame_seconds);
	MotionState::StepResult outcome;
	for (int frame = 0; frame < frames; ++frame) {
		outcome = motion.advance(step, input);
	}
	return outcome;
}

PoseParameters stance_of(const MotionState& motion) {
	return motion.apply_to({}, 300);
}

PROPERTY(Spring, AgreesAcrossStepSizes) {
	const MotionSettings settings = any_whole(0, 3) == 0 ? MotionSettings::create_plain() : any_feel();
	const MotionInput input{.lean_degrees = any_vector(-30, 30), .is_raised = true};
	const int slow_frames = any_whole(1, 30);
	MotionState slow(0);
	MotionState fast(0);
	run(slow, settings, input, slow_frames, 1.0 / 30);
	run(fast, settings, input, 8 * slow_frames, 1.0 / 240);
	RC_ASSERT(glm::distance(stance_of(slow).tilt_degrees, stance_of(fast).tilt_degrees) < 0.03F);
	RC_ASSERT(std::abs(stance_of(slow).height - stance_of(fast).height) < 0.03F);
}

PROPERTY(Spring, SettlesExactlyOnItsTarget) {
	const MotionSettings settings = any_feel();
	const MotionInput input{.lean_degrees = any_vector(-30, 30), .is_raised = true};
	MotionState motion(0);
	RC_ASSERT(run(motion, settings, input, 1800, 1.0 / 60).has_settled);
	RC_ASSERT(stance_of(motion).tilt_degrees == input.lean_degrees);
	RC_ASSERT(!run(motion, settings, {}, 1800, 1.0 / 60).has_moved);
	RC_ASSERT(stance_of(motion).is_flat());
}

PROPERTY(Spring, StaysBoundedUnderAnyFrames) {
	const MotionSettings settings = any_feel();
	MotionState motion(0);
	const std::array lengths{0.0, 1.0 / 240, 1.0 / 15, 30.0};
	for (int frame = 0; frame < 40; ++frame) {
		run(motion, settings, {.lean_degrees = {20, -20}}, 1, lengths.at(any_whole(0, 3)));
		RC_ASSERT(stance_of(motion).tilt_degrees.x >= 0 && stance_of(motion).tilt_degrees.x <= 40);
	}
}

PROPERTY(Spring, WithNoBounceNeverOvershoots) {
	const MotionSettings settings{.response_time = any_between(0.05F, 1.5F), .bounce = 0};
	MotionState motion(0);
	for (int frame = 0; frame < 100; ++frame) {
		run(motion, settings, {.lean_degrees = {20, 0}}, 1, 1.0 / 60);
		RC_ASSERT(stance_of(motion).tilt_degrees.x <= 20);
	}
}

TEST(MotionState, ThePlainEaseIsEightASecond) {
	MotionState motion(0);
	run(motion, MotionSettings::create_plain(), {.lean_degrees = {10, 0}, .is_raised = true, .is_pressed = true}, 1,
	    0.125);
	EXPECT_NEAR(stance_of(motion).tilt_degrees.x, 10 * (1 - std::exp(-1.0)), 1e-4);
	EXPECT_EQ(stance_of(motion).height, 0);
	EXPECT_EQ(stance_of(motion).scale, 1);
}

TEST(MotionState, SwayKeepsItsSizeAndPaceForADay) {
	const MotionSettings settings{.sway_degrees = {5, 3}};
	MotionState motion(0.4F);
	EXPECT_TRUE(run(motion, settings, {}, 24 * 3600 * 60, 1.0 / 60).sways);
	float widest = 0;
	for (int frame = 0; frame < 240; ++frame) {
		const vec2 before = stance_of(motion).tilt_degrees;
		run(motion, settings, {}, 1, 1.0 / 60);
		EXPECT_LT(glm::distance(before, stance_of(motion).tilt_degrees), 0.15F);
		widest = std::max(widest, stance_of(motion).tilt_degrees.x);
	}
	EXPECT_NEAR(widest, 5, 0.01);
}

PROPERTY(MotionState, AFlipReversedMidwayGoesBackWithoutAJump) {
	const MotionSettings settings;
	MotionState motion(0);
	motion.flip();
	run(motion, settings, {}, any_whole(1, 29), 1.0 / 60);
	motion.flip();
	for (int frame = 0; frame < 60; ++frame) {
		const float before = stance_of(motion).turn;
		run(motion, settings, {}, 1, 1.0 / 60);
		RC_ASSERT(std::abs(stance_of(motion).turn - before) <= 0.0501F);
	}
	RC_ASSERT(!motion.is_flipping() && stance_of(motion) == PoseParameters());
}

TEST(MotionState, UnderReducedMotionAFlipEndsAtOnceEvenWithTimeStopped) {
	MotionState motion(0);
	motion.flip();
	EXPECT_TRUE(run(motion, MotionSettings().to_reduced(), {}, 1, 0).has_settled);
	EXPECT_EQ(stance_of(motion).turn, 1);
}

PROPERTY(MotionState, DragLeanHasACeiling) {
	MotionState motion(0);
	run(motion, MotionSettings(), {.velocity = any_vector(-1e6F, 1e6F)}, 1, 30);
	RC_ASSERT(glm::length(stance_of(motion).tilt_degrees) <= 2.001F * MotionSettings().drag_lean);
}

vec3 gravity_when_tipped(float radians) {
	return 9.8F * vec3(0, -std::sin(radians), -std::cos(radians));
}

PROPERTY(SensorTiltFilter, StartsLevelHoweverTheDeviceIsHeld) {
	SensorTiltFilter level;
	const float held = any_between(0, 1.5F);
	level.add_sample(gravity_when_tipped(held), {}, 1.0F / 60);
	RC_ASSERT(glm::length(level.from_gravity()) < 1e-4F);
	level.add_sample(gravity_when_tipped(held + 0.175F), {}, 0);
	RC_ASSERT(std::abs(level.from_gravity().y + 0.5F) < 0.01F);
}

TEST(SensorTiltFilter, GravityAndGyroscopeAgreeOnDirection) {
	SensorTiltFilter level;
	level.add_sample(gravity_when_tipped(0.7F), {}, 0);
	level.add_sample(gravity_when_tipped(0.8F), {10, 0, 0}, 0.01F);
	EXPECT_NEAR(level.from_gravity().y, level.from_gyroscope().y, 0.01F);
	EXPECT_LT(level.from_gravity().y, -0.2F);
}

TEST(SensorTiltFilter, MissingOrBrokenSensorsReadLevel) {
	SensorTiltFilter level;
	level.add_sample({}, {}, 0.1F);
	level.add_sample(vec3(NAN), vec3(INFINITY), 0.1F);
	EXPECT_EQ(level.from_gravity(), vec2(0));
	EXPECT_EQ(level.from_gyroscope(), vec2(0));
}

} // namespace
} // namespace tiltcard
