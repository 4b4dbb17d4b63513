#include "core/sensor_tilt_filter.h"

namespace tiltcard {

namespace {

// Turning the device this far, about 20 degrees, gives the full lean.
constexpr float full_lean_radians = 0.35F;
// A new way of holding the device becomes level over this many seconds. It cancels drift too.
constexpr float settling_seconds = 8;

} // namespace

void SensorTiltFilter::add_sample(vec3 gravity, vec3 turn_rate, float seconds) {
	const float kept = std::exp(-seconds / settling_seconds);
	if (std::isfinite(turn_rate.x + turn_rate.y)) {
		gyroscope_turn = glm::clamp((gyroscope_turn + vec2(turn_rate) * seconds) * kept, -1.0F, 1.0F);
	}
	const float strength = glm::length(gravity);
	if (!std::isnormal(strength)) {
		gravity_turn = {};
		return;
	}
	const vec3 down = gravity / strength;
	const vec3 blended = glm::mix(down, reference_gravity.value_or(down), kept);
	reference_gravity = glm::length(blended) > 0 ? glm::normalize(blended) : down;
	// Seen from the device, gravity turns the other way.
	gravity_turn = vec2(glm::cross(down, *reference_gravity));
}

vec2 SensorTiltFilter::to_input(vec2 turn) {
	// The card leans as the device does: turning about +y sinks its right edge, and about +x its foot.
	return glm::clamp(-vec2(turn.y, turn.x) / full_lean_radians, -1.0F, 1.0F);
}

} // namespace tiltcard
