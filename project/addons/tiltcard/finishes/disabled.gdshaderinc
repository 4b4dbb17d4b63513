// A card out of play: drained of colour, dimmed and faintly hatched, but still readable.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform vec3 tint : source_color = vec3(0.64, 0.66, 0.7);
uniform float saturation : hint_range(0.0, 1.0) = 0.08;
uniform float hatching : hint_range(0.0, 1.0) = 0.3;

// Stripes along the card's longer side.
const float STRIPES = 17.0;

vec4 finish(FinishInput card, sampler2D art) {
	vec3 drained = mix(vec3(finish_luminance(card.color.rgb)), card.color.rgb, saturation);
	vec3 faded = (0.13 + 0.87 * drained) * finish_srgb(tint);
	float across = dot(finish_point(card), vec2(STRIPES));
	float pixel = finish_pixel(card) * STRIPES * 1.414;
	float stripe = (finish_line(fract(across) - 0.5, 0.25, pixel) - 0.5) * finish_detail(1.0, pixel);
	return finish_apply(card, faded + 0.07 * hatching * stripe);
}
