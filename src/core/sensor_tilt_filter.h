#pragma once

#include "core/geometry.h"

#include <optional>

namespace tiltcard {

// Turns a device's sensors into a pointer-like position in -1..1, which is zero at however the device
// is being held. Readings are in the screen's frame: x right, y up, z toward the viewer.
class SensorTiltFilter {
public:
	// Readings of zero mean that there is no such sensor.
	void add_sample(vec3 gravity, vec3 turn_rate, float seconds);
	// The next reading counts as level.
	void reset() { *this = {}; }

	vec2 from_gravity() const { return to_input(gravity_turn); }
	vec2 from_gyroscope() const { return to_input(gyroscope_turn); }

private:
	static vec2 to_input(vec2 turn);

	std::optional<vec3> reference_gravity;
	// Radians about the screen's x and y axes.
	vec2 gravity_turn{};
	vec2 gyroscope_turn{};
};

} // namespace tiltcard
