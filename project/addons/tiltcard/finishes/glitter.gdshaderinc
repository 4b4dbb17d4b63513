// Flecks of foil set in varnish. Each lies at its own slope, and flashes when that slope meets the lamp.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Flecks along the card's longer side. */
uniform float flecks : hint_range(30.0, 200.0) = 135.0;
uniform vec3 tint : source_color = vec3(1.0, 0.95, 0.86);
uniform float rainbow : hint_range(0.0, 1.0) = 0.55;

// How nearly a fleck with the random slope `lie` mirrors the lamp. Slopes wrap, so that some fleck
// flashes at every angle.
float flash(vec2 lie, vec2 from_lamp, float narrowness) {
	return finish_spot((fract(lie + from_lamp * 0.8) - 0.5) * narrowness);
}

// A fleck's light, its hue, and how much of the pixel it covers.
vec3 fleck_layer(vec2 point, float pixel, vec2 from_lamp, float seed) {
	vec4 fleck = finish_random(point, seed);
	vec2 offset = fract(point) - 0.35 - 0.3 * fleck.zw;
	float resolved = finish_detail(0.7, pixel);
	float shape = finish_fill(0.24 + 0.14 * fleck.x - length(offset), pixel) * resolved;
	float lit = flash(fleck.xy, from_lamp, 2.8);
	return vec3(0.06 * (1.0 - resolved) + shape * (0.14 + 1.9 * lit * lit), fleck.z + fleck.w, shape);
}

// The few flecks that face the lamp so exactly that they flare.
float flares(vec2 point, float pixel, vec2 from_lamp, float seed) {
	vec4 fleck = finish_random(point, seed);
	float lit = flash(fleck.xy, from_lamp, 2.5);
	float radius = 0.1 + 0.22 * lit;
	return finish_star((fract(point) - mix(vec2(0.32), vec2(0.68), fleck.zw)) / radius, pixel / radius) * lit;
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_point(card);
	float pixel = finish_pixel(card);
	vec2 from_lamp = finish_from_lamp(card);
	float near_lamp = finish_spot(from_lamp * 1.5);
	vec3 fine = fleck_layer(finish_along(point, vec2(0.89, 0.456)) * flecks, pixel * flecks, from_lamp, card.seed);
	float fewer = 0.71 * flecks;
	vec3 coarse = fleck_layer(finish_along(point, vec2(0.39, 0.92)) * fewer, pixel * fewer, from_lamp, card.seed + 1.0);
	vec3 hue = mix(finish_srgb(tint), finish_spectrum(fine.x > coarse.x ? fine.y : coarse.y), rainbow);
	// Flecks are about as big as the strokes of small text, so they keep quiet on black ink.
	float clearness = finish_clearness(card.color.rgb);
	vec3 sparkle = hue * ((fine.x + coarse.x) * (0.32 + near_lamp) * (0.15 + clearness));
	// On pale ink it is the unlit flecks that show.
	vec3 ink = card.color.rgb * (1.0 - 0.17 * (fine.z + coarse.z) * (1.1 - hue));
	vec3 varnished = finish_under_ink(ink, sparkle + 0.12 * near_lamp, 0.24);
	float flare = flares(point * 9.0, pixel * 9.0, from_lamp, card.seed + 2.0) * (0.6 + near_lamp);
	return finish_apply(card, finish_screen(varnished, flare * finish_srgb(tint) + clearness * max(sparkle - 1.0, 0.0)));
}
