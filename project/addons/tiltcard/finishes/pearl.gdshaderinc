// Mother of pearl. Light from the two faces of a thin film interferes, so the colour depends on the
// film's thickness, which grows in uneven terraces, and on the angle of the view.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** In wavelengths of green light. */
uniform float thickness : hint_range(0.5, 4.0) = 1.2;
uniform float swirls : hint_range(1.0, 10.0) = 3.4;
uniform float milkiness : hint_range(0.0, 1.0) = 0.42;

// `path` is the extra way that the second reflection goes. Red has the longest wave, so the fewest fit.
// The channels drift only so far apart, which keeps a thick film from washing out to pink and green.
vec3 interference(float path) {
	vec3 waves = path + vec3(-0.17, 0.0, 0.19) * min(thickness + 0.6, 1.6);
	return vec3(finish_wave(waves.r), 0.1 + 0.8 * finish_wave(waves.g), 0.25 + 0.75 * finish_wave(waves.b));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_along(finish_point(card), vec2(0.87, -0.5)) * swirls + finish_scatter(card);
	vec3 swell = finish_hills(point);
	vec3 ripple = finish_hills(finish_finer(point * vec2(0.6, 1.5)) + 1.5 * finish_wave(0.4 * point.x));
	float growth = 0.72 * swell.z + 0.28 * ripple.z;
	float layer = growth * 16.0 + 5.6 * point.y;
	float terrace = 0.3 * (finish_wave(layer) - finish_wave(0.37 * layer)) * finish_detail(30.0 * swirls, finish_pixel(card));
	vec2 from_lamp = finish_from_lamp(card) + 0.16 * swell.xy + 0.15 * ripple.xy;
	// A slanted ray's two reflections differ less, by the cosine of its angle inside the film.
	float slant = 1.0 - 0.25 * dot(card.lean, card.lean);
	float path = (thickness + 2.1 * growth + 0.3 * terrace + dot(from_lamp, vec2(0.8, 0.6))) * slant;
	// The lamp's image is a band that the terraces crumple, palest along its middle.
	float lustre = finish_bell(dot(from_lamp, vec2(1.0, 2.1)) + 0.22 * terrace);
	float milk = milkiness * (0.5 + 0.7 * lustre * lustre);
	vec3 film = interference(path) * (1.0 - milk) + milk;
	// Pale ink cannot get much brighter, so there the film shows by what it holds back.
	vec3 ink = card.color.rgb * (0.76 + 0.24 * film);
	return finish_apply(card, finish_under_ink(ink, film * ((0.18 + 0.66 * lustre) * (1.0 + 0.3 * terrace)), 0.15));
}
