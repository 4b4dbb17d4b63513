// Paper that smoulders away. Ahead of the hole come a line of embers, a band of char, and a brown scorch.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** The way the fire travels, clockwise from the right. */
uniform float angle_degrees : hint_range(-180.0, 180.0) = -62.0;
/** At 0 the fire is one straight front. At 1 holes open all over. */
uniform float raggedness : hint_range(0.0, 1.0) = 0.48;
uniform vec3 ember_color : source_color = vec3(1.0, 0.4, 0.05);

// As shares of the whole burn: how far ahead of the hole the scorch ends, and how far fibres move the front.
const float SCORCH = 0.2;
const float FRAY = 0.018;

// When the fire reaches this pixel, 0..1.
float burn_time(FinishInput card, vec2 point) {
	float patches = 1.4 * finish_clouds(point * 4.2) - 0.2;
	return clamp(mix(finish_sweep(card, finish_heading(angle_degrees)), patches, raggedness) * 1.2 - 0.1, FRAY, 1.0 - FRAY);
}

// A glowing body goes from dull red through its own colour to yellow white.
vec3 incandescence(float heat) {
	vec3 ember = finish_srgb(ember_color);
	return ember * heat * mix(ember, vec3(1.45), min(heat, 1.0)) + 0.5 * max(heat - 0.9, 0.0);
}

vec3 scorched(vec3 paper, float ahead, float fibre) {
	float toast = 1.0 - smoothstep(0.03, SCORCH, ahead);
	vec3 browned = paper * mix(vec3(1.0), vec3(0.62, 0.33, 0.1), toast) + vec3(0.09, 0.035, 0.0) * toast;
	return mix(browned, vec3(0.06, 0.045, 0.04) + 0.07 * fibre, 1.0 - smoothstep(0.05, 0.11, ahead + 0.012 * fibre));
}

// The paper at `ahead` of the hole, and how much of it is left.
vec4 smouldering(FinishInput card, vec2 point, float ahead, float soft) {
	float fibre = (finish_clouds(finish_finer(point) * 19.0) - 0.5) * finish_detail(50.0, finish_pixel(card));
	float frayed = ahead + 2.0 * FRAY * fibre;
	float draught = finish_noise(point * 15.0 + vec2(0.0, finish_drift(card, 2.0)));
	float rim = 1.0 - clamp(frayed / (0.016 + 0.03 * draught), 0.0, 1.0);
	float sparks = smoothstep(0.1, 0.3, fibre) * finish_bell(frayed * 13.0) * draught;
	float heat = rim * rim * (0.55 + 0.9 * draught) * (1.0 + 0.9 * fibre) + sparks + 0.2 * (rim + finish_bell(frayed * 16.0));
	return vec4(clamp(scorched(card.color.rgb, frayed, fibre) + incandescence(heat), 0.0, 1.0), finish_fill(frayed, soft));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_point(card) + finish_scatter(card) * 0.1;
	float soft = 1.3 * finish_pixel(card);
	// Most of the card burns in the middle of the range, so the front slows there.
	float progress = 1.6 * card.amount - 0.6 * smoothstep(0.0, 1.0, card.amount);
	// The front starts a scorch short of the card, and ends a pixel past it.
	float ahead = burn_time(card, point) - mix(-max(SCORCH, soft), 1.0 + soft, progress);
	vec4 paper = vec4(card.color.rgb, step(0.0, ahead));
	if (ahead > -FRAY - soft && ahead < FRAY + max(SCORCH, soft)) {
		paper = smouldering(card, point, ahead, soft);
	}
	return vec4(paper.rgb, paper.a * card.color.a);
}
