// The card comes apart into grains. A wave lights them up, and each then shrinks to a mote and goes out.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** The way the wave travels, clockwise from the right. */
uniform float angle_degrees : hint_range(-180.0, 180.0) = 70.0;
/** Grains along the card's longer side. */
uniform float grains : hint_range(10.0, 120.0) = 60.0;
uniform vec3 glow_color : source_color = vec3(0.72, 0.45, 1.0);

// The share of the whole dissolve that one grain takes to go.
const float LIFE = 0.26;
// How much later than the wave a grain may start.
const float STRAGGLE = 0.26;

// How long ago the wave passed `point`, as a share of the whole dissolve.
float since_wave(FinishInput card, vec2 point) {
	vec2 heading = finish_heading(angle_degrees);
	float wave = clamp(0.5 + dot(point, heading) / dot(finish_extent(card), abs(heading)), 0.0, 1.0);
	// Only motes are left for the last part, so the wave hurries through it.
	float progress = card.amount * (0.8 + 0.2 * card.amount * card.amount);
	return progress * (1.0 + LIFE) - wave * (1.0 - STRAGGLE);
}

vec4 crumbling(FinishInput card) {
	// Not quite 45 degrees, or whole rows of pixels would lie exactly between two grains.
	vec2 diagonal = vec2(0.7193, 0.6947);
	vec2 point = finish_along(finish_point(card), diagonal) * grains;
	float pixel = finish_pixel(card) * grains;
	float resolved = finish_detail(0.7, pixel);
	vec4 grain = finish_random(point, card.seed);
	vec2 centre = finish_along(mix(point, floor(point) + 0.5, resolved), vec2(diagonal.x, -diagonal.y)) / grains;
	float delay = 0.6 * finish_noise(centre * 6.0 + finish_scatter(card)) + 0.4 * mix(0.33, grain.x * grain.x, resolved);
	float age = clamp((since_wave(card, centre) - STRAGGLE * delay) / LIFE, 0.0, 1.0);

	// A grain shrinks fast and then lingers, straying within its own square.
	float left = 1.0 - smoothstep(0.15, 1.0, age);
	float half_side = 0.5 * left * (0.45 + 0.55 * left * left);
	vec2 offset = fract(point) - 0.5 - (grain.yz - 0.5) * (1.0 - 2.0 * half_side);
	float shape = finish_line(offset.x, half_side, pixel) * finish_line(offset.y, half_side, pixel);
	float kept = mix(4.0 * half_side * half_side, shape, resolved * smoothstep(0.05, 0.2, age));
	vec3 heat = vec3(0.2, 0.9, 0.9) * smoothstep(0.1, 0.5, age) * grain.w * grain.w + 0.7 * age;
	vec3 glow = finish_screen(finish_srgb(glow_color), heat);
	return vec4(mix(card.color.rgb, glow, smoothstep(0.0, 0.36, age)), card.color.a * kept);
}

vec4 finish(FinishInput card, sampler2D art) {
	float since = since_wave(card, finish_point(card));
	// A grain goes as one piece, so its corners may be this far out of step with the wave.
	float slack = 1.0 / grains;
	if (since < -slack || since > STRAGGLE + LIFE + slack) {
		return vec4(card.color.rgb, since < 0.0 ? card.color.a : 0.0);
	}
	return crumbling(card);
}
