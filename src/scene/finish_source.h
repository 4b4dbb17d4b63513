#pragma once

#include "binding/connection.h"

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace tiltcard::scene {

constexpr std::string_view shader_directory = "res://addons/tiltcard/shaders";

// `name` is that of a file in `shader_directory`, without its extension.
std::string make_include_line(std::string_view name);

// Returns the code of `shader` with its includes, macros and conditions expanded. It is empty when headless.
std::string get_preprocessed_code(const binding::Shader& shader);

// The code of a finish, compiled alone. All finishes with equal code share one, which is freed with the last.
class FinishSource {
public:
	// Any thread may call it.
	static std::shared_ptr<FinishSource> find_or_create(const binding::ShaderInclude& include);

	FinishSource(std::string code, std::string base_directory)
	    : code(std::move(code)), base_directory(std::move(base_directory)), shader(create_shader("")) {}

	// Returns the engine's property list of the finish's uniforms, or nothing if it does not compile.
	std::optional<std::vector<binding::Variant>> list_uniforms() const;
	binding::Variant get_default_value(const binding::StringName& uniform) const;

	// What a stack needs to know of the finish.
	struct Analysis {
		// What it declares, preprocessed. The declarations of finish_input.gdshaderinc are left out.
		std::string declarations;
		std::optional<int> sampler_count; // Empty if it does not compile.
		bool reads_clock = false;
	};

	// For the main thread. The first call after a change of the code stalls a separate render thread.
	const Analysis& analyze(bool is_linear_light) const;

private:
	binding::Ref<binding::Shader> create_shader(std::string_view defines) const;

	std::string code;
	std::string base_directory;
	binding::Ref<binding::Shader> shader;
	mutable std::map<bool, Analysis> analyses; // By `is_linear_light`.
	mutable binding::Connection change_connection;
};

} // namespace tiltcard::scene
