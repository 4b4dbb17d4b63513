#include "core/shader_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace tiltcard {

namespace {

using Tokens = std::vector<std::string_view>;

bool is_word_letter(char letter) {
	return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

bool is_name(std::string_view token) {
	return !token.empty() && is_word_letter(token[0]) && std::isdigit(static_cast<unsigned char>(token[0])) == 0;
}

// Returns the words and single signs of `code`, as views into it. The preprocessor's include markers are left out.
Tokens tokenize(std::string_view code) {
	Tokens tokens;
	while (!code.empty()) {
		std::size_t length = 1;
		const bool is_marker = code.starts_with("@@");
		if (is_marker) {
			length = std::min(code.find('\n'), code.size());
		} else if (code[0] == '"') {
			length = std::min(code.find('"', 1), code.size() - 1) + 1;
		} else if (is_word_letter(code[0])) {
			length = static_cast<std::size_t>(std::ranges::find_if_not(code, is_word_letter) - code.begin());
		}
		if (!is_marker && std::isspace(static_cast<unsigned char>(code[0])) == 0) {
			tokens.push_back(code.substr(0, length));
		}
		code.remove_prefix(length);
	}
	return tokens;
}

bool is_one_of(std::string_view token, std::string_view signs) {
	return token.size() == 1 && signs.contains(token[0]);
}

bool is_qualifier(std::string_view token) {
	constexpr std::array words{"const", "uniform", "lowp", "mediump", "highp", "group_uniforms"};
	return std::ranges::contains(words, token);
}

// A top-level declaration: it ends with a semicolon, or with the body of a function.
struct Declaration {
	std::span<const std::string_view> tokens;
	Tokens names;
};

// Outside all brackets, a declared name follows its type and comes before one of a few signs.
std::vector<Declaration> split_into_declarations(const Tokens& tokens) {
	std::vector<Declaration> declarations;
	Tokens names;
	std::size_t start = 0;
	int depth = 0;
	bool is_function = false;
	for (std::size_t index = 0; index < tokens.size(); ++index) {
		const std::string_view token = tokens[index];
		const std::string_view before = index > start ? tokens[index - 1] : "";
		const std::string_view after = index + 1 < tokens.size() ? tokens[index + 1] : "";
		const bool follows_type =
		    (is_name(before) && !is_qualifier(before)) || before == "]" || (tokens[start] == "const" && before == ",");
		if (depth == 0 && is_name(token) && follows_type && is_one_of(after, "(=;:[{")) {
			names.push_back(token);
			is_function = after == "(";
		}
		depth += static_cast<int>(is_one_of(token, "({")) - static_cast<int>(is_one_of(token, ")}"));
		if (depth == 0 && token == (is_function ? "}" : ";")) {
			declarations.push_back({std::span(tokens).subspan(start, index + 1 - start), std::exchange(names, {})});
			start = index + 1;
			is_function = false;
		}
	}
	return declarations;
}

// Appends `declaration` to `result`, with `prefix` before each of `names`. A struct's fields are reached after a
// dot, so they keep their names.
void append_renamed(const Declaration& declaration, const std::set<std::string_view>& names, std::string_view prefix,
                    std::string& result) {
	const std::span tokens = declaration.tokens;
	for (std::size_t index = 0; index < tokens.size(); ++index) {
		const std::string_view token = tokens[index];
		const std::string_view before = index > 0 ? tokens[index - 1] : "";
		const std::string_view after = index + 1 < tokens.size() ? tokens[index + 1] : "";
		if (token == "source_color" || (before == "source_color" && token == ",") ||
		    (after == "source_color" && index + 2 < tokens.size() && tokens[index + 2] != ",")) {
			continue;
		}
		const bool is_field = before == "." || (tokens.front() == "struct" && is_one_of(after, ";,["));
		// Adjacent tokens stay adjacent, since an operator or a number may be several.
		result.append(index > 0 && before.end() != token.begin() ? " " : "");
		result.append(names.contains(token) && !is_field ? prefix : "").append(token);
	}
	result += '\n';
}

bool contains_any(std::span<const std::string_view> tokens, std::initializer_list<std::string_view> words) {
	return std::ranges::find_first_of(tokens, words) != tokens.end();
}

} // namespace

std::string add_name_prefix(std::string_view code, std::string_view prefix, std::string_view imported_name,
                            std::set<std::string>& global_names) {
	const Tokens tokens = tokenize(code);
	std::set<std::string_view> names{imported_name};
	std::string result;
	for (const Declaration& declaration : split_into_declarations(tokens)) {
		if (declaration.tokens.front() != "global" || declaration.names.empty()) {
			names.insert(declaration.names.begin(), declaration.names.end());
		} else if (!global_names.emplace(declaration.names.front()).second) {
			continue;
		}
		append_renamed(declaration, names, prefix, result);
	}
	return result;
}

// A function is declared before its callers, so one pass from the end finds all that `function` calls.
bool uses_any_name(std::string_view code, std::string_view function, std::initializer_list<std::string_view> names) {
	const Tokens tokens = tokenize(code);
	std::set<std::string_view> used_names{function};
	for (const Declaration& declaration : split_into_declarations(tokens) | std::views::reverse) {
		if (declaration.tokens.back() == "}" && used_names.contains(declaration.names.front())) {
			used_names.insert(declaration.tokens.begin(), declaration.tokens.end());
		}
	}
	return std::ranges::any_of(names, [&](std::string_view name) { return used_names.contains(name); });
}

MaterialTraits scan_canvas_shader(std::string_view code) {
	const Tokens tokens = tokenize(code);
	MaterialTraits traits{
	    .is_shader = true,
	    .shades_lights = uses_any_name(code, "light", {"LIGHT"}) ||
	                     contains_any(tokens, {"NORMAL", "NORMAL_MAP", "LIGHT_VERTEX", "SHADOW_VERTEX"}),
	    .reads_backdrop = contains_any(tokens, {"hint_screen_texture", "blend_disabled"}),
	    .reads_screen_position = contains_any(tokens, {"SCREEN_UV", "SCREEN_PIXEL_SIZE", "FRAGCOORD", "CANVAS_MATRIX"}),
	    .moves_vertices = uses_any_name(code, "vertex", {"VERTEX"}),
	    .reads_world_position = contains_any(tokens, {"world_vertex_coords", "MODEL_MATRIX"})};
	const auto render_mode = std::ranges::find(tokens, std::string_view("render_mode"));
	for (const std::string_view word : std::ranges::subrange(render_mode, std::find(render_mode, tokens.end(), ";"))) {
		if (const auto blend = std::ranges::find(blend_mode_names, word); blend != blend_mode_names.end()) {
			traits.composite_mode.blend = static_cast<BlendMode>(blend - blend_mode_names.begin());
		} else if (const auto light = std::ranges::find(light_mode_names, word); light != light_mode_names.end()) {
			traits.composite_mode.light = static_cast<LightMode>(light - light_mode_names.begin());
		}
	}
	return traits;
}

} // namespace tiltcard
