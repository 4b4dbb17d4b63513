#pragma once

#include "binding/connection.h"
#include "core/composite_mode.h"
#include "scene/finish_source.h"

#include <expected>
#include <map>

namespace tiltcard::render {

enum class ShaderPass : std::uint8_t { composites, reads_shadow_mask, writes_shadow_mask, prefilters };

// Which optional parts of the card shader are compiled in.
struct ShaderFeatures {
	bool linear_light = false;
	bool extras = false; // Shadows, edges and the specular highlight.
	bool regions = false;
	CompositeMode composite_mode;
	ShaderPass pass = ShaderPass::composites;

	auto operator<=>(const ShaderFeatures&) const = default;
};

// The engine has printed the compiler's message. The caller reports what the failure means for the user.
struct CompileError {};

// The addon's shaders, each compiled once for each distinct code.
class ShaderLibrary {
	struct CompiledShader;

public:
	using Sources = std::vector<std::weak_ptr<const scene::FinishSource>>;

	// Its shader lives at least as long as it does.
	struct Material {
		std::shared_ptr<const CompiledShader> shader;
		binding::OwnedRid rid;
	};

	// Every card material reads `quad_texture`. `stores_bytes` is its format: see QuadBuffer.
	ShaderLibrary(binding::Rid quad_texture, bool stores_bytes)
	    : quad_texture(quad_texture), stores_bytes(stores_bytes) {}

	// `finish_code` defines tilt_finish_stack(), or is empty. The shader is also kept while all of `sources` live,
	// so that a finish that is put on a card and taken off again compiles once.
	std::expected<Material, CompileError> create_material(ShaderFeatures features, const std::string& finish_code,
	                                                      Sources sources);
	// Call it once a frame.
	void remove_unused_shaders();

	// If the card shader does not compile, this reports it once and returns null, and is_usable() becomes false.
	binding::Rid get_plain_material(ShaderFeatures features);
	// Returns a material that reads the shadow masks of `mask_page`. Callers with equal arguments share it.
	std::shared_ptr<const Material> get_shadow_mask_material(ShaderFeatures features, binding::Rid mask_page);
	bool is_usable() const { return !has_card_shader_failed; }
	// Replaces the pixels under it with its own colour.
	binding::Rid get_clear_material();
	binding::Rid get_mask_material(bool draws_mask);

private:
	struct CompiledShader {
		binding::Ref<binding::Shader> shader;
		Sources sources;
		// Finding this out stalls a separate render thread, so it is kept until the shader changes.
		std::optional<bool> is_valid;
		binding::Connection change_connection;
	};

	std::shared_ptr<CompiledShader> get_shader(const std::string& code);
	// The result is empty if the card shader does not compile.
	Material create_plain_material(ShaderFeatures features);
	binding::Rid get_fixed_material(const std::string& code);

	binding::Rid quad_texture;
	bool stores_bytes;
	bool has_card_shader_failed = false;
	std::map<std::string, std::shared_ptr<CompiledShader>> shaders;
	std::map<ShaderFeatures, Material> plain_materials;
	std::map<std::pair<ShaderFeatures, std::uint64_t>, std::weak_ptr<const Material>> shadow_mask_materials;
	std::map<std::string, Material> fixed_materials;
};

} // namespace tiltcard::render
