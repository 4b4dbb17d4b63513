#include "render/material/stack_code.h"

#include "core/shader_text.h"
#include "scene/finish_source.h"

namespace tiltcard::render {

namespace {

constexpr std::string_view earlier_function = "finish_apply_earlier";

std::string make_mask_uniforms(const StackCodeEntry& entry) {
	const std::string mask = get_name_prefix(entry.index) + "finish_mask_";
	const std::string texture = "uniform sampler2D " + mask +
	                            "texture : hint_default_white, filter_linear, repeat_disable;\nuniform vec4 " + mask +
	                            "source;\n";
	const std::string numbers = "uniform vec4 " + mask + "rect;\nuniform vec2 " + mask + "style;\n";
	return entry.mask_mode == MaskMode::none ? "" : numbers + (entry.mask_mode == MaskMode::texture ? texture : "");
}

std::string make_mask_expression(const std::string& mask, MaskMode mask_mode) {
	if (mask_mode == MaskMode::texture) {
		return "finish_mask_in_texture(_card, " + mask + "texture, " + mask + "rect, " + mask + "source)";
	}
	return mask_mode == MaskMode::rectangle ? "finish_mask_in_rect(_card, " + mask + "rect, " + mask + "style.x)"
	                                        : "finish_mask_brightness(_card.color)";
}

std::string make_call(const StackCodeEntry& entry) {
	const std::string prefix = get_name_prefix(entry.index);
	const std::string mask = prefix + "finish_mask_";
	std::string color = prefix + "finish(_card, _art)";
	if (entry.mask_mode != MaskMode::none) {
		color = "finish_masked(_card.color, " + color + ", abs(" + mask + "style.y - " +
		        make_mask_expression(mask, entry.mask_mode) + "))";
	}
	const std::string amount = (entry.index < 4 ? "amounts[" : "more_amounts[") + std::to_string(entry.index % 4) + "]";
	return "\t_card.amount = _card." + amount + ";\n\tif (_card.amount > 0.0) { _card.color = " + color + "; }\n";
}

std::string make_function(const std::string& name, const std::string& calls) {
	return "vec4 " + name + "(FinishInput _card, sampler2D _art) {\n" + calls + "\treturn _card.color;\n}\n";
}

} // namespace

std::string get_name_prefix(std::size_t index) {
	return "finish" + std::to_string(index) + "_";
}

std::string make_stack_code(std::span<const StackCodeEntry> entries) {
	// Each finish that applies the earlier ones again doubles their code, so only this many are themselves repeated.
	constexpr int max_repeated_count = 2;
	std::string code =
	    "#define TILT_FINISHES\n" + scene::make_include_line("finish_input") + scene::make_include_line("finish_mask");
	std::set<std::string> global_names;
	std::string calls;
	std::string repeated_calls;
	int repeating_count = 0;
	for (const StackCodeEntry& entry : entries) {
		const std::string prefix = get_name_prefix(entry.index);
		const bool repeats = uses_any_name(entry.declarations, "finish", {earlier_function});
		code += make_function(prefix + std::string(earlier_function), repeated_calls);
		code += add_name_prefix(entry.declarations, prefix, earlier_function, global_names) + make_mask_uniforms(entry);
		calls += make_call(entry);
		repeated_calls += !repeats || ++repeating_count <= max_repeated_count ? make_call(entry) : "";
	}
	return code + make_function("tilt_finish_stack", calls);
}

} // namespace tiltcard::render
