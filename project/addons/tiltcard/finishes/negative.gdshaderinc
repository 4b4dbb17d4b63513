// A film negative, whose silver catches the lamp in two opposite colours. Half a negative would be
// flat grey, so a lesser amount reverses only part of the card.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** The film's base, which shows in the shadows. */
uniform vec3 base_color : source_color = vec3(0.03, 0.02, 0.13);
/** At 0 every hue becomes its opposite, as on film. At 1 only light and dark trade places. */
uniform float keep_hues : hint_range(0.0, 1.0) = 0.8;
uniform float sheen : hint_range(0.0, 1.0) = 0.5;

vec3 reversed(vec3 picture) {
	float brightness = finish_luminance(picture);
	vec3 dyes = clamp(1.0 - brightness + (picture - brightness) * (2.0 * keep_hues - 1.0), 0.0, 1.0);
	return mix(finish_srgb(base_color), vec3(0.95, 0.97, 1.0), dyes * (0.9 + 0.1 * dyes));
}

// Silver grains tarnish warm on one side of the highlight and cold on the other.
vec3 silvering(vec2 from_lamp, float seed) {
	float across = dot(from_lamp, vec2(0.7, 0.7)) + 0.5 * from_lamp.x * from_lamp.y + 0.1 * (seed - 0.5);
	return vec3(0.85, 0.2, 0.9) * finish_bell((across + 0.15) * 3.6) + vec3(0.1, 0.8, 0.9) * finish_bell((across - 0.13) * 4.2);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec3 film = finish_under_ink(reversed(card.color.rgb), sheen * silvering(finish_from_lamp(card), card.seed), 0.0);
	float behind_front = card.amount * 1.06 - clamp(finish_sweep(card, vec2(0.6, 0.8)), 0.0, 1.0);
	return vec4(mix(card.color.rgb, film, smoothstep(0.0, 0.06, behind_front)), card.color.a);
}
