#include "server/reduced_motion.h"

#include "binding/errors.h"
#include "binding/project_setting.h"

namespace tiltcard::server {

using namespace binding;

namespace {

constexpr const char* setting_name = "tiltcard/accessibility/reduced_motion";

} // namespace

void ReducedMotion::define_setting() {
	binding::define_setting(setting_name, 0, InspectorHint::choice("Follow System,Off,On"));
}

void ReducedMotion::read_setting() {
	const auto value = binding::read_setting(setting_name).as<double>();
	if (validate_range(Object(), setting_name, value, {0, 2}) && static_cast<Mode>(value) != setting) {
		current = setting = static_cast<Mode>(value);
	}
}

void ReducedMotion::read_system_preference() {
	is_requested_by_system = get_singleton<DisplayServer>().accessibility_should_reduce_animation() > 0;
}

} // namespace tiltcard::server
