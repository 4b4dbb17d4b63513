#include "scene/finish_source.h"

#include "core/shader_text.h"

#include <algorithm>
#include <mutex>

namespace tiltcard::scene {

using namespace binding;

namespace {

// The finish's code stands between these. A shader that does not compile lists no uniform, not even the marker.
constexpr std::string_view start_marker = "uniform bool tilt_start_marker;";
constexpr std::string_view end_marker = "vec4 tilt_end_marker";

} // namespace

std::string make_include_line(std::string_view name) {
	return "#include \"" + std::string(shader_directory) + "/" + std::string(name) + ".gdshaderinc\"\n";
}

std::string get_preprocessed_code(const Shader& shader) {
	return get_rendering_server().shader_get_code(shader.get_rid()).utf8();
}

std::shared_ptr<FinishSource> FinishSource::find_or_create(const ShaderInclude& include) {
	static std::mutex mutex;
	static std::map<std::pair<std::string, std::string>, std::weak_ptr<FinishSource>> sources;
	const std::string path = include.get_path().utf8();
	// A file is included, so that the line numbers of its errors are right.
	const bool is_file = !path.empty() && !path.contains("::");
	const std::pair key(is_file ? "#include \"" + path + "\"" : include.get_code().utf8(),
	                    is_file ? "" : path.substr(0, path.rfind('/') + 1));
	const std::scoped_lock lock(mutex);
	std::shared_ptr<FinishSource> source = sources[key].lock();
	if (!source) {
		std::erase_if(sources, [](const auto& entry) { return entry.second.expired(); });
		sources[key] = source = std::make_shared<FinishSource>(key.first, key.second);
	}
	return source;
}

Ref<Shader> FinishSource::create_shader(std::string_view defines) const {
	const Ref<Shader> created = create_object<Shader>();
	// The engine resolves relative includes against the shader's path.
	created->set_path_cache(base_directory);
	created->set_code("shader_type canvas_item;\n" + std::string(defines) + make_include_line("finish_input") +
	                  std::string(start_marker) + "\n" + code + "\n" + std::string(end_marker) +
	                  "(FinishInput _card, sampler2D _art) { return finish(_card, _art); }\n");
	return created;
}

std::optional<std::vector<Variant>> FinishSource::list_uniforms() const {
	std::vector<Variant> uniforms = shader->get_shader_uniform_list(false).items();
	const auto is_marker = [](const Variant& uniform) {
		return uniform["name"].as<StringName>() == "tilt_start_marker"_name;
	};
	return std::erase_if(uniforms, is_marker) > 0 ? std::optional(std::move(uniforms)) : std::nullopt;
}

Variant FinishSource::get_default_value(const StringName& uniform) const {
	return get_rendering_server().shader_get_parameter_default(shader->get_rid(), uniform);
}

const FinishSource::Analysis& FinishSource::analyze(bool is_linear_light) const {
	if (const auto found = analyses.find(is_linear_light); found != analyses.end()) {
		return found->second;
	}
	// The shader changes with any file that it includes.
	change_connection = Connection(*shader, "changed"_name, [this](const Variant&) { analyses.clear(); });
	const std::string text =
	    get_preprocessed_code(*(is_linear_light ? create_shader("#define TILT_LINEAR_LIGHT\n") : shader));
	const std::size_t start = std::min(text.find(start_marker) + start_marker.size(), text.size());
	const auto count_samplers = [](const std::vector<Variant>& uniforms) {
		return static_cast<int>(std::ranges::count_if(uniforms, [](const Variant& uniform) {
			return uniform["type"].as<VariantType>() == TypeTraits<Object>::variant_type;
		}));
	};
	return analyses[is_linear_light] = {text.substr(start, text.rfind(end_marker) - start),
	                                    list_uniforms().transform(count_samplers),
	                                    uses_any_name(text, "finish", {"clock", "loop_clock"})};
}

} // namespace tiltcard::scene
