// The two highlights. `offset` is from a highlight's centre to the pixel, in UV across the card.

#include "quad_layout.gdshaderinc"

// A broad, soft lamp, which fades out three quarters of a card from its centre.
float tilt_glare(vec2 offset) {
	return 1.0 - smoothstep(0.0, 0.75, length(offset));
}

// A tight lamp. The floor is there because pow(0, y) is undefined on some GPUs.
float tilt_specular(vec2 offset, float power) {
	return pow(max(1.0 - length(offset), 1e-6), power);
}

// Adds white light to a premultiplied colour. It stops at white, so a faded card fades its highlight.
vec4 tilt_add_light(vec4 color, float light) {
	return vec4(color.rgb + min(vec3(light * color.a), max(color.a - color.rgb, vec3(0.0))), color.a);
}
