#include "render/material/shader_library.h"

#include "binding/errors.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;
using scene::make_include_line;

namespace {

OwnedRid create_server_material(const Ref<Shader>& shader) {
	OwnedRid material(get_rendering_server().material_create());
	get_rendering_server().material_set_shader(material, shader->get_rid());
	return material;
}

std::string make_header(ShaderFeatures features, bool stores_bytes) {
	const auto define_if = [](bool is_defined, const std::string& name) {
		return is_defined ? "#define TILT_" + name + "\n" : "";
	};
	const auto [blend, light] = features.composite_mode;
	return "render_mode " + std::string(blend_mode_names.at(std::to_underlying(blend))) +
	       (light == LightMode::unshaded ? ", unshaded;\n" : ";\n") + define_if(features.linear_light, "LINEAR_LIGHT") +
	       define_if(features.extras, "EXTRAS") + define_if(features.regions, "REGIONS") +
	       define_if(stores_bytes, "SLOTS_AS_BYTES") + define_if(features.composite_mode.is_darkening(), "DARKENS") +
	       define_if(blend == BlendMode::add || blend == BlendMode::subtract, "SUMS") +
	       define_if(blend == BlendMode::multiply, "MULTIPLIES") +
	       define_if(blend == BlendMode::premultiplied, "PREMULTIPLIED") +
	       define_if(features.pass == ShaderPass::prefilters, "PREFILTERS") +
	       define_if(features.pass == ShaderPass::writes_shadow_mask, "WRITES_SHADOW_MASK") +
	       define_if(features.pass == ShaderPass::reads_shadow_mask, "READS_SHADOW_MASK");
}

} // namespace

std::shared_ptr<ShaderLibrary::CompiledShader> ShaderLibrary::get_shader(const std::string& code) {
	std::shared_ptr<CompiledShader>& compiled = shaders[code];
	if (!compiled) {
		compiled = std::make_shared<CompiledShader>(create_object<Shader>());
		compiled->shader->set_code("shader_type canvas_item;\n" + code);
		compiled->change_connection = Connection(
		    *compiled->shader, "changed"_name, [&is_valid = compiled->is_valid](const Variant&) { is_valid.reset(); });
	}
	return compiled;
}

std::expected<ShaderLibrary::Material, CompileError>
ShaderLibrary::create_material(ShaderFeatures features, const std::string& finish_code, Sources sources) {
	const std::shared_ptr<CompiledShader> compiled =
	    get_shader(make_header(features, stores_bytes) + finish_code + make_include_line("card"));
	compiled->sources = std::move(sources);
	if (!compiled->is_valid) {
		// A shader that does not compile lists no uniform.
		compiled->is_valid = !compiled->shader->get_shader_uniform_list(false).items().empty();
	}
	if (compiled->is_valid != true) {
		return std::unexpected(CompileError());
	}
	Material material{compiled, create_server_material(compiled->shader)};
	get_rendering_server().material_set_param(material.rid, "tilt_slots"_name, quad_texture);
	return material;
}

void ShaderLibrary::remove_unused_shaders() {
	std::erase_if(shaders, [](const auto& entry) {
		return entry.second.use_count() == 1 &&
		       std::ranges::any_of(entry.second->sources, [](const auto& source) { return source.expired(); });
	});
}

ShaderLibrary::Material ShaderLibrary::create_plain_material(ShaderFeatures features) {
	if (has_card_shader_failed) {
		return {};
	}
	if (auto created = create_material(features, "", {})) {
		return std::move(*created);
	}
	has_card_shader_failed = true;
	report_error(Object(), "the card shader does not compile: the addon's shaders must be in " +
	                           std::string(scene::shader_directory) + ", unchanged. Cards are drawn flat.");
	return {};
}

Rid ShaderLibrary::get_plain_material(ShaderFeatures features) {
	Material& material = plain_materials[features];
	if (!material.rid) {
		material = create_plain_material(features);
	}
	return material.rid;
}

std::shared_ptr<const ShaderLibrary::Material> ShaderLibrary::get_shadow_mask_material(ShaderFeatures features,
                                                                                       Rid mask_page) {
	features.pass = ShaderPass::reads_shadow_mask;
	std::shared_ptr<const Material> material = shadow_mask_materials[{features, mask_page.id}].lock();
	if (!material) {
		std::erase_if(shadow_mask_materials, [](const auto& entry) { return entry.second.expired(); });
		shadow_mask_materials[{features, mask_page.id}] = material =
		    std::make_shared<Material>(create_plain_material(features));
		if (material->rid) {
			get_rendering_server().material_set_param(material->rid, "tilt_shadow_masks"_name, mask_page);
		}
	}
	return material;
}

Rid ShaderLibrary::get_fixed_material(const std::string& code) {
	Material& material = fixed_materials[code];
	if (!material.rid) {
		material.shader = get_shader(code);
		material.rid = create_server_material(material.shader->shader);
	}
	return material.rid;
}

Rid ShaderLibrary::get_clear_material() {
	return get_fixed_material("render_mode blend_disabled, unshaded;");
}

Rid ShaderLibrary::get_mask_material(bool draws_mask) {
	return get_fixed_material((draws_mask ? "#define TILT_MASK_SHOWS\n" : "") + make_include_line("child_mask"));
}

} // namespace tiltcard::render
