// Reads the texture of src/render/compositor/quad_buffer.h.

#include "quad_layout.gdshaderinc"
#include "whole.gdshaderinc"

uniform highp sampler2D tilt_slots : filter_nearest, repeat_disable;

#ifdef TILT_SLOTS_AS_BYTES
float tilt_slot_number(int column, int row) {
	uvec4 bytes = uvec4(texelFetch(tilt_slots, ivec2(column, row), 0) * 255.0 + 0.5);
	return uintBitsToFloat(bytes.r | (bytes.g << 8u) | (bytes.b << 16u) | (bytes.a << 24u));
}
#endif

vec4 tilt_slot_field(ivec2 slot, int index) {
	int column = slot.x * TILT_FIELDS_PER_SLOT + index;
#ifdef TILT_SLOTS_AS_BYTES
	return vec4(tilt_slot_number(4 * column, slot.y), tilt_slot_number(4 * column + 1, slot.y),
			tilt_slot_number(4 * column + 2, slot.y), tilt_slot_number(4 * column + 3, slot.y));
#else
	return texelFetch(tilt_slots, ivec2(column, slot.y), 0);
#endif
}

ivec2 tilt_slot_numbered(float number) {
	uint slot = uint(tilt_rounded(vec2(number)).x);
	return ivec2(uvec2(slot % uint(TILT_SLOTS_PER_ROW), slot / uint(TILT_SLOTS_PER_ROW)));
}
