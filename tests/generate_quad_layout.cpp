// Prints shaders/quad_layout.gdshaderinc, from the records and constants of core/quad_layout.h.

#include "core/quad_layout.h"

#include <cstddef>
#include <print>
#include <string>
#include <utility>

namespace tiltcard {
namespace {

constexpr std::size_t components_per_field = 4;

void print_int(const char* name, int value) {
	std::println("const int {} = {};", name, value);
}

// `offset` and `size` are in bytes.
void print_member(const std::string& name, std::size_t offset, std::size_t size) {
	const std::size_t first = offset / sizeof(float);
	const std::string swizzle = std::string("xyzw").substr(first % components_per_field, size / sizeof(float));
	std::println("#define {}_FIELD {}", name, first / components_per_field);
	std::println("#define {}_PART {}", name, swizzle);
}

#define PRINT_MEMBER(name, Record, member) print_member(name, offsetof(Record, member), sizeof(Record::member))

void print_records() {
	PRINT_MEMBER("TILT_ACROSS", Quad, across);
	PRINT_MEMBER("TILT_MARGIN_X", Quad, margin_x);
	PRINT_MEMBER("TILT_DOWN", Quad, down);
	PRINT_MEMBER("TILT_MARGIN_Y", Quad, margin_y);
	PRINT_MEMBER("TILT_ORIGIN", Quad, origin);
	PRINT_MEMBER("TILT_RECORD_SLOT", Quad, record_slot);
	PRINT_MEMBER("TILT_TEXELS", Quad, texels);
	PRINT_MEMBER("TILT_FROM_HIGHLIGHT", Quad, from_highlight);
	PRINT_MEMBER("TILT_SHADING", Quad, shading);
	PRINT_MEMBER("TILT_FLAGS", Quad, flags);
	PRINT_MEMBER("TILT_LEAN", FinishRecord, lean);
	PRINT_MEMBER("TILT_CAMERA_DISTANCE", FinishRecord, camera_distance);
	PRINT_MEMBER("TILT_SEED", FinishRecord, seed);
	PRINT_MEMBER("TILT_SIZE", FinishRecord, size);
	PRINT_MEMBER("TILT_LOOP_CLOCK", FinishRecord, loop_clock);
	PRINT_MEMBER("TILT_CLOCK", FinishRecord, clock);
	PRINT_MEMBER("TILT_MASK_ACROSS", ShadowRecord, across);
	PRINT_MEMBER("TILT_MASK_DOWN", ShadowRecord, down);
	PRINT_MEMBER("TILT_MASK_ORIGIN", ShadowRecord, origin);
	PRINT_MEMBER("TILT_MASK_TEXELS", ShadowRecord, texels);
	PRINT_MEMBER("TILT_MASK_MARGINS", ShadowRecord, margins);
	for (std::size_t index = 0; index < FinishRecord::max_finish_count; ++index) {
		print_member("TILT_AMOUNT_" + std::to_string(index), offsetof(FinishRecord, amounts) + index * sizeof(float),
		             sizeof(float));
	}
}

void print_constants() {
	print_int("TILT_SLOTS_PER_ROW", quad_slots_per_row);
	print_int("TILT_FIELDS_PER_SLOT", sizeof(Quad) / sizeof(vec4));
	print_int("TILT_NEAREST", Quad::nearest);
	print_int("TILT_MIPMAPPED", Quad::mipmapped);
	print_int("TILT_BICUBIC", Quad::bicubic);
	print_int("TILT_SNAPPED", Quad::snapped);
	print_int("TILT_KEEPS_SHAPE", Quad::keeps_shape);
	print_int("TILT_SHADOW", Quad::shadow);
	print_int("TILT_EDGE", Quad::edge);
	print_int("TILT_PIXELATED", Quad::pixelated);
	print_int("TILT_SPARSE", Quad::sparse);
	print_int("TILT_LINEAR", Quad::linear);
	print_int("TILT_MASKED_SHADOW", Quad::masked_shadow);
	print_int("FINISH_MASK_NONE", std::to_underlying(MaskMode::none));
	print_int("FINISH_MASK_TEXTURE", std::to_underlying(MaskMode::texture));
	print_int("FINISH_MASK_RECT", std::to_underlying(MaskMode::rectangle));
	print_int("FINISH_MASK_BRIGHTNESS", std::to_underlying(MaskMode::brightness));
	std::println("const float TILT_HIGHLIGHT_TRAVEL = {:#.6g};", highlight_travel);
	std::println("const float FINISH_LOOP_SECONDS = {:#.6g};", finish_loop_seconds);
}

} // namespace
} // namespace tiltcard

// NOLINTNEXTLINE(bugprone-exception-escape): a failed write should end the program with an error.
int main() {
	std::puts("// Generated from src/core/quad_layout.h by the CMake target update_quad_layout. Do not edit.\n");
	tiltcard::print_constants();
	std::puts("\n// For each member of a record: the index of the vec4 that holds it, and its components there.");
	tiltcard::print_records();
}
