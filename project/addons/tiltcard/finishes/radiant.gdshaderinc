// A lattice of raised ribs that run two ways, around engraved diamonds. The ribs stretch the lamp
// into two bars, so a cross of light steps from diamond to diamond.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Diamonds along the card's longer side. */
uniform float diamonds : hint_range(4.0, 40.0) = 10.0;
uniform float rainbow : hint_range(0.0, 1.0) = 0.5;

// Into the axes of the lattice, whose diamonds are taller than they are wide.
vec2 slanted(vec2 point) {
	return vec2(point.y + 1.5 * point.x, point.y - 1.5 * point.x);
}

// The light of each bar, at `offset` from where they cross.
vec2 bars(vec2 offset) {
	return vec2(finish_spot(offset * vec2(0.6, 4.0)), finish_spot(offset * vec2(4.0, 0.6)));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 within = fract(slanted(finish_point(card)) * diamonds) - 0.5;
	float pixel = finish_pixel(card) * diamonds * 1.8;
	float resolved = finish_detail(1.0, pixel);
	vec2 offset = slanted(finish_from_lamp(card));
	// A diamond is a shallow dish, so it lights nearly as one piece.
	vec2 stepped = offset - 1.5 * resolved * within / diamonds;
	vec2 on_diamond = bars(stepped);
	vec2 on_ribs = bars(offset * 0.55);

	vec2 away = abs(within);
	float engraving = mix(0.5, finish_wave(max(away.x, away.y) * 6.0), finish_detail(6.0, pixel));
	vec2 ribs = vec2(finish_line(0.5 - away.y, 0.035, pixel), finish_line(0.5 - away.x, 0.035, pixel)) * resolved;
	vec3 hue = mix(vec3(1.0), finish_spectrum(card.seed + 1.1 * length(stepped)), rainbow);
	vec3 reflected = hue * (0.05 + max(on_diamond.x, on_diamond.y)) * (0.45 + 0.6 * engraving);
	reflected += (0.4 + 0.6 * hue) * dot(ribs, 0.16 + 0.6 * on_ribs);
	return finish_apply(card, finish_under_ink(card.color.rgb, reflected, 0.4));
}
