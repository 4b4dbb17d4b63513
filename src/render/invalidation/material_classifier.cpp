#include "render/invalidation/material_classifier.h"

#include "scene/finish_source.h"

namespace tiltcard::render {

using namespace binding;

MaterialTraits MaterialClassifier::classify(const Material& material) {
	if (const auto builtin = material.as<CanvasItemMaterial>()) {
		return {.composite_mode = {static_cast<BlendMode>(builtin.get_blend_mode()),
		                           static_cast<LightMode>(builtin.get_light_mode())}};
	}
	const auto custom = material.as<ShaderMaterial>();
	const Ref<Shader> shader = custom ? custom.get_shader() : Ref<Shader>();
	return shader ? classify_shader(*shader) : MaterialTraits();
}

MaterialTraits MaterialClassifier::classify_shader(const Shader& shader) {
	if (entries.size() > sweep_threshold) {
		std::erase_if(entries, [](const auto& entry) { return !entry.second.shader.get(); });
		sweep_threshold = 2 * entries.size() + 64;
	}
	const auto [iterator, is_new] = entries.try_emplace(shader.get_instance_id());
	Entry& entry = iterator->second;
	if (is_new) {
		entry.shader = shader;
		entry.connection = Connection(shader, "changed"_name, make_flag_setter(entry.is_stale));
	}
	if (entry.is_stale) {
		entry.traits = scan_canvas_shader(scene::get_preprocessed_code(shader));
		entry.is_stale = false;
	}
	return entry.traits;
}

} // namespace tiltcard::render
