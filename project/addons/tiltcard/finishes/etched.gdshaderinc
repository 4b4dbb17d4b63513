// Engine turning: overlapping fans of fine ridges, which step where the art changes. They barely
// show head-on, and stand out where the light grazes across them.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Fans along the card's longer side. */
uniform float fans : hint_range(1.0, 12.0) = 4.5;
/** Ridges in each fan. */
uniform float ridges : hint_range(4.0, 24.0) = 12.0;
uniform vec3 tint : source_color = vec3(1.0, 0.93, 0.78);

// From the hub of the fan in `row` that is nearest to `point`. Rows are half a radius apart and staggered.
vec2 from_hub(vec2 point, float row) {
	return vec2(2.0 * fract(0.5 * (point.x + row)) - 1.0, point.y - 0.5 * row);
}

// Lower fans lie over higher ones, like scales.
vec2 from_top_hub(vec2 point) {
	float row = floor(2.0 * point.y);
	vec2 lowest = from_hub(point, row + 2.0);
	vec2 middle = from_hub(point, row + 1.0);
	return dot(lowest, lowest) < 1.0 ? lowest : (dot(middle, middle) < 1.0 ? middle : from_hub(point, row));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 offset = from_top_hub(finish_point(card) * fans * 2.0 + vec2(0.0, card.seed));
	float pixel = finish_pixel(card) * fans * 2.0;
	float radius = length(offset);
	float ridge = radius * ridges + 0.5 * finish_luminance(card.color.rgb);
	float crest = mix(0.5, finish_wave(ridge + 0.5), finish_detail(ridges, pixel));

	// A ridge shines only where it runs across the way to the lamp.
	vec2 from_lamp = finish_from_lamp(card);
	float facing = dot(offset, from_lamp - 0.5 * card.lean) / (max(radius, 1e-3) * (length(from_lamp - 0.5 * card.lean) + 0.03));
	float across = mix(0.4, facing * facing * facing * facing * min((1.0 - radius) / pixel, 1.0), finish_detail(2.0, pixel));
	float grazing = 0.55 + 1.6 * min(length(card.lean), 0.4);
	float lit = (0.12 + across) * grazing * (0.35 + 0.75 * finish_spot(from_lamp * 1.2));
	// Ridges are about as wide as the strokes of small text, so they keep quiet on black ink.
	lit = min(lit, 0.8) * (0.2 + finish_clearness(card.color.rgb));
	vec3 grooved = card.color.rgb * (1.0 - (0.05 + 0.17 * lit) * (1.0 - crest));
	return finish_apply(card, finish_under_ink(grooved, finish_srgb(tint) * lit * (0.2 + 0.85 * crest), 0.2));
}
