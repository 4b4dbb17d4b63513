#pragma once

#include "binding/engine.h"
#include "core/sensor_tilt_filter.h"

namespace tiltcard::input {

// The stick and the motion sensors, each as a position in -1..1. They are read only when asked for.
class InputDevices {
public:
	static void define_settings();
	void read_settings();

	void begin_frame(float seconds);
	// The stick is that of the pad that last moved one.
	void note_event(const binding::InputEvent& event);
	void level_sensors() { sensors.reset(); }

	vec2 read_stick();
	const SensorTiltFilter& read_sensors();

private:
	bool uses_actions();
	vec2 read_right_stick() const;

	std::array<binding::StringName, 4> actions; // Left, right, up and down, or all empty.
	float dead_zone = 0;
	int pad = 0;
	std::optional<vec2> stick_position;
	SensorTiltFilter sensors;
	float frame_seconds = 0;
	bool has_read_sensors = false;
	bool has_reported_actions = false;
};

} // namespace tiltcard::input
