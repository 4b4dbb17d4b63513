#pragma once

#include "core/composite_mode.h"

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

// Every `code` is Godot shader code after its preprocessor has run, so it has no directive and no comment.
namespace tiltcard {

// Makes a finish's code fit to stand beside any other's, its own copy included: each name that it declares at the
// top level gains `prefix`, and so does `imported_name`. Colour hints are removed, since a finish works in sRGB
// whatever the viewport does. A global uniform keeps its name, and is removed if `global_names` has it already.
std::string add_name_prefix(std::string_view code, std::string_view prefix, std::string_view imported_name,
                            std::set<std::string>& global_names);

// Whether the function named `function`, or one that it calls, mentions any of `names`.
bool uses_any_name(std::string_view code, std::string_view function, std::initializer_list<std::string_view> names);

// What a material may do that matters to a face.
struct MaterialTraits {
	CompositeMode composite_mode;
	bool is_shader = false;
	bool shades_lights = false;  // It has normals or a light() function.
	bool reads_backdrop = false; // Its result depends on the pixels under it in a way that no blend mode does.
	bool reads_screen_position = false;
	bool moves_vertices = false;
	bool reads_world_position = false;

	bool operator==(const MaterialTraits&) const = default;
};

MaterialTraits scan_canvas_shader(std::string_view code);

} // namespace tiltcard
