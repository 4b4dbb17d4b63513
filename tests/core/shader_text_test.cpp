#include "core/shader_text.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace tiltcard {
namespace {

// Each declaration of the result is on a line of its own, which this joins.
std::string add_test_prefix(std::string_view code, std::set<std::string> global_names = {}) {
	std::string result = add_name_prefix(code, "f_", "earlier", global_names);
	std::ranges::replace(result, '\n', ' ');
	return result.substr(0, result.size() - 1);
}

TEST(ShaderText, TopLevelNamesGainThePrefixAndLocalsDoNot) {
	EXPECT_EQ(
	    add_test_prefix(
	        "uniform float gain = 1.0; const int N = 2; float twice(float x) { float y = x * gain; return y; }"),
	    "uniform float f_gain = 1.0; const int f_N = 2; float f_twice(float x) { float y = x * f_gain; return y; }");
}

TEST(ShaderText, FieldsKeepTheirNamesBesideAUniformOfTheSameName) {
	EXPECT_EQ(add_test_prefix("uniform float size; struct S { float size; }; float f(S s) { return s.size * size; }"),
	          "uniform float f_size; struct f_S { float size; }; float f_f(f_S s) { return s.size * f_size; }");
}

TEST(ShaderText, ArraysListsAndTheImportedNameAreRenamed) {
	EXPECT_EQ(
	    add_test_prefix("const float[2] A = {1.0, 2e-3}; const float B[1] = {3.0}, C = 1.0; void g() { earlier(); }"),
	    "const float[2] f_A = {1.0, 2e-3}; const float f_B[1] = {3.0}, f_C = 1.0; void f_g() { f_earlier(); }");
}

TEST(ShaderText, ColourHintsGoAndOtherHintsStay) {
	EXPECT_EQ(add_test_prefix("uniform vec4 a : source_color = vec4(1.0);"), "uniform vec4 f_a = vec4(1.0);");
	EXPECT_EQ(add_test_prefix("uniform sampler2D b : source_color, filter_linear;"),
	          "uniform sampler2D f_b : filter_linear;");
	EXPECT_EQ(add_test_prefix("uniform sampler2D c : filter_linear, source_color;"),
	          "uniform sampler2D f_c : filter_linear;");
}

TEST(ShaderText, IncludeMarkersAndWindowsLineEndsAreDropped) {
	EXPECT_EQ(add_test_prefix("@@>res://a b.gdshaderinc\r\nconst float a = 1.0;\r\n@@<res://a b.gdshaderinc"),
	          "const float f_a = 1.0;");
}

TEST(ShaderText, AGlobalUniformKeepsItsNameAndIsDeclaredOnce) {
	constexpr std::string_view code = "global uniform float wind; float g() { return wind; }";
	EXPECT_EQ(add_test_prefix(code), "global uniform float wind; float f_g() { return wind; }");
	EXPECT_EQ(add_test_prefix(code, {"wind"}), "float f_g() { return wind; }");
}

TEST(ShaderText, OnlyWhatAFunctionCallsCountsAsUsed) {
	constexpr std::string_view code = "float a() { return clock; } float b() { return a(); } float c() { return 1.0; }";
	EXPECT_TRUE(uses_any_name(code, "b", {"clock"}));
	EXPECT_FALSE(uses_any_name(code, "c", {"clock"}));
}

TEST(ShaderText, TheTraitsOfACanvasShaderAreFound) {
	EXPECT_EQ(scan_canvas_shader("render_mode unshaded, blend_sub; void vertex() { VERTEX.x += 1.0; }"),
	          (MaterialTraits{.composite_mode = {BlendMode::subtract, LightMode::unshaded},
	                          .is_shader = true,
	                          .moves_vertices = true}));
	EXPECT_EQ(scan_canvas_shader("uniform bool unshaded; void fragment() { COLOR.rg = VERTEX; }"),
	          MaterialTraits{.is_shader = true});
	EXPECT_TRUE(scan_canvas_shader("uniform sampler2D s : hint_screen_texture;").reads_backdrop);
	EXPECT_TRUE(scan_canvas_shader("void light() { LIGHT = vec4(1.0); }").shades_lights);
}

} // namespace
} // namespace tiltcard
