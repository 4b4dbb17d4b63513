#pragma once

#include "binding/engine.h"
#include "binding/instance.h"

namespace tiltcard::binding {

// Lists a setting in the Project Settings dialog. Only a changed value is saved with the project.
inline void define_setting(const char* name, const Variant& default_value, const InspectorHint& hint = {}) {
	const auto& settings = get_singleton<ProjectSettings>();
	if (!settings.has_setting(name)) {
		settings.set_setting(name, default_value);
	}
	settings.set_initial_value(name, default_value);
	settings.set_as_basic(name, true);
	const Dictionary info;
	info.set("name", name);
	info.set("type", default_value.type());
	info.set("hint", hint.kind);
	info.set("hint_string", hint.text);
	settings.add_property_info(info);
}

inline Variant read_setting(const char* name) {
	return get_singleton<ProjectSettings>().get_setting_with_override(StringName(name));
}

} // namespace tiltcard::binding
