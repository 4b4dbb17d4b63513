// The art, struck in polished metal that mirrors a room: bright panels, with dark gaps right beside them.
// For silver, make `metal` (0.8, 0.82, 0.86). For chrome, make it (0.66, 0.74, 0.86) and `polish` 1.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform vec3 metal : source_color = vec3(0.95, 0.76, 0.33);
uniform float polish : hint_range(0.0, 1.0) = 0.7;
uniform float relief : hint_range(0.0, 1.0) = 0.5;

// The room's brightness, 0..1. Each panel swells slowly and ends at an edge, which polish sharpens.
float room(float bearing, float blur) {
	float panel = fract(bearing);
	float broad = finish_ramp(0.0, 0.5, panel) * finish_ramp(1.0, -1.0, (panel - 0.56) * (1.0 / blur));
	return broad + 0.55 * finish_bell((panel - 0.8) * (1.0 / (0.06 + 0.6 * blur)));
}

// Light in the shadows has bounced off the metal several times, so it is more deeply coloured.
// A highlight is bright enough to burn out toward white.
vec3 metal_ramp(float tone) {
	vec3 once = finish_srgb(metal);
	vec3 body = mix(once * once * sqrt(once), once, finish_ramp(0.1, 0.8, tone)) * clamp(0.04 + 1.35 * tone, 0.04, 1.0);
	return mix(body, 0.82 + 0.18 * once, finish_ramp(0.68, 1.15, tone));
}

// How steeply the struck picture faces the lamp.
float bevel(FinishInput card, sampler2D art) {
	vec2 toward = 0.0018 * finish_unit(card.lean - vec2(0.45, 0.55)) / finish_extent(card);
	float rise = finish_luminance(card.color.rgb) - finish_art_brightness(card, art, card.uv + toward);
	// Bold edges are mostly text, which a bevel would blur.
	return rise / (1.0 + 30.0 * rise * rise);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_point(card);
	float pixel = finish_pixel(card);
	float height = finish_luminance(card.color.rgb);
	vec2 from_lamp = finish_from_lamp(card);
	float brushing = (finish_streaks(point.y * 330.0, 2) - 0.5) * finish_detail(150.0, pixel) * (1.0 - polish);
	// The sheet is not quite flat, so the panels bend.
	float buckle = 0.12 * finish_wave(0.8 * (point.y - point.x) + card.seed);
	float bearing = dot(from_lamp, vec2(1.25, 0.85)) + 0.4 + 0.05 * height + buckle;
	float mirrored = room(bearing, min(mix(0.2, 0.012, polish) + pixel, 0.2));
	float raised = height * (0.9 + 0.16 * height);
	float tone = 0.05 + 0.54 * raised + 0.13 * brushing + mirrored * (0.21 + 0.29 * raised);
	return finish_apply(card, metal_ramp(tone + bevel(card, art) * (2.4 * relief * finish_detail(110.0, pixel))));
}
