#include "input/input_devices.h"

#include "binding/errors.h"
#include "binding/project_setting.h"

namespace tiltcard::input {

using namespace binding;

namespace {

constexpr const char* dead_zone_setting = "tiltcard/input/stick_dead_zone";
constexpr float default_dead_zone = 0.2F;
constexpr std::array action_settings{"tiltcard/input/action_left", "tiltcard/input/action_right",
                                     "tiltcard/input/action_up", "tiltcard/input/action_down"};

} // namespace

void InputDevices::define_settings() {
	define_setting(dead_zone_setting, 0.2, InspectorHint::range("0,0.9,0.01"));
	for (const char* setting : action_settings) {
		define_setting(setting, "");
	}
}

void InputDevices::read_settings() {
	const auto zone = read_setting(dead_zone_setting).as<float>();
	dead_zone = validate_range(Object(), dead_zone_setting, zone, {0, 0.9}) ? zone : default_dead_zone;
	for (std::size_t index = 0; index < actions.size(); ++index) {
		actions.at(index) = read_setting(action_settings.at(index)).as<StringName>();
	}
	has_reported_actions = false;
}

void InputDevices::begin_frame(float seconds) {
	stick_position.reset();
	frame_seconds = seconds;
	// When a card next asks, the device may be held quite differently.
	if (!std::exchange(has_read_sensors, false)) {
		sensors.reset();
	}
}

void InputDevices::note_event(const InputEvent& event) {
	const auto motion = event.as<InputEventJoypadMotion>();
	if (motion && std::abs(motion.get_axis_value()) > dead_zone) {
		pad = motion.get_device();
	}
}

vec2 InputDevices::read_stick() {
	if (!stick_position) {
		stick_position = uses_actions() ? get_singleton<Input>().get_vector(actions[0], actions[1], actions[2],
		                                                                    actions[3], dead_zone)
		                                : read_right_stick();
	}
	return *stick_position;
}

bool InputDevices::uses_actions() {
	if (actions == decltype(actions){}) {
		return false;
	}
	for (std::size_t index = 0; index < actions.size(); ++index) {
		if (!get_singleton<InputMap>().has_action(actions.at(index))) {
			if (!std::exchange(has_reported_actions, true)) {
				report_error(Object(), std::string(action_settings.at(index)) + " cannot be " +
				                           describe_value(actions.at(index)) +
				                           ": all four must name actions of the Input Map. The right stick is used.");
			}
			return false;
		}
	}
	return true;
}

vec2 InputDevices::read_right_stick() const {
	const auto& input = get_singleton<Input>();
	const vec2 raw(input.get_joy_axis(pad, JoyAxis::right_x), input.get_joy_axis(pad, JoyAxis::right_y));
	const float push = glm::length(raw);
	// The lean starts from zero at the rim of the dead zone.
	return push > dead_zone ? raw / push * (std::min(push, 1.0F) - dead_zone) / (1 - dead_zone) : vec2(0);
}

const SensorTiltFilter& InputDevices::read_sensors() {
	if (!std::exchange(has_read_sensors, true)) {
		sensors.add_sample(get_singleton<Input>().get_gravity(), get_singleton<Input>().get_gyroscope(), frame_seconds);
	}
	return sensors;
}

} // namespace tiltcard::input
