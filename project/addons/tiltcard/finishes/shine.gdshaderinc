// A strip light mirrored in gloss: one broad band and a thin echo, sweeping across the card.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** At 0 the band moves only with the tilt. */
uniform float sweeps_per_second : hint_range(0.0, 2.0) = 0.35;
uniform float width : hint_range(0.02, 0.4) = 0.13;
uniform float angle_degrees : hint_range(-180.0, 180.0) = 32.0;
uniform vec3 tint : source_color = vec3(1.0, 0.98, 0.93);

// `x` is in widths from the band's middle. The band is brightest at its leading edge.
float strip_light(float x, float blur) {
	float band = finish_line(x, 0.5, blur) * (0.62 + 0.5 * x);
	float echo = finish_line(x + 0.85, 0.09, blur) * 0.55;
	return band + echo + 0.25 * finish_bell(x * 0.5);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 heading = finish_heading(angle_degrees);
	// The band runs three cards' lengths, so it rests out of sight between sweeps.
	float travel = 3.0 * (fract(finish_cycle(card, sweeps_per_second) + 0.47 + 0.06 * card.seed) - 0.5);
	float x = (finish_sweep(card, heading) - 0.5 - travel - dot(card.lean, heading) * 0.9) / width;
	float lit = strip_light(x, 0.07 + finish_pixel(card) / width);
	// White cannot get brighter, so the gloss darkens a little beside the band.
	vec3 glossed = card.color.rgb * (1.0 - 0.14 * finish_bell(x * 0.3));
	return finish_apply(card, finish_under_ink(glossed, finish_srgb(tint) * lit, 0.0) + 0.16 * lit * glossed);
}
