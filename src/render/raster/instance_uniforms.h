#pragma once

#include "binding/engine.h"

#include <optional>

namespace tiltcard::render {

// Copies the instance uniforms of one canvas item to another that has the same material.
class InstanceUniforms {
public:
	// Call it when the material changes.
	void invalidate() { names.reset(); }

	void copy_values(binding::Rid from, binding::Rid to) {
		const binding::RenderingServer& server = binding::get_rendering_server();
		if (!names) {
			names.emplace();
			for (const binding::Variant& uniform :
			     server.canvas_item_get_instance_shader_parameter_list(from).items()) {
				names->push_back(uniform["name"].as<binding::StringName>());
			}
		}
		for (const binding::StringName& name : *names) {
			server.canvas_item_set_instance_shader_parameter(
			    to, name, server.canvas_item_get_instance_shader_parameter(from, name));
		}
	}

private:
	std::optional<std::vector<binding::StringName>> names;
};

} // namespace tiltcard::render
