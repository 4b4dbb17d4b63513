// A foil stamped with planets, rings and drifts of star dust. One wave of diffracted colour runs
// through them all, each has its own best angle, and the smaller ones seem to lie deeper.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Rows of the largest planets along the card's longer side. */
uniform float planets : hint_range(2.0, 16.0) = 5.0;
uniform float nebula : hint_range(0.0, 1.0) = 0.5;
uniform float parallax : hint_range(0.0, 1.0) = 0.4;

// How brightly a stamp shines, given its random numbers and the order of diffraction here.
float shining(vec4 body, float order) {
	float lit = finish_wave(order + body.y * 7.0);
	return 0.25 + 0.9 * lit * lit;
}

// A sphere lit from one side, or a thin ring, in each grid cell. `lamp` is the way to the lamp.
float planet(vec2 point, float pixel, vec4 body, vec2 lamp) {
	float radius = 0.1 + 0.2 * body.x * body.x;
	vec2 offset = fract(point) - 0.5 - (body.zw - 0.5) * (0.9 - 2.6 * radius);
	float away = length(offset);
	float sphere = finish_fill(radius - away, pixel) * max(0.55 + 0.6 * dot(offset, lamp) / radius, 0.12);
	return sphere + step(0.45, body.x) * finish_line(away - 1.3 * radius, 0.006, pixel);
}

// A four-pointed star in the few cells with the largest numbers, and a dot in some others.
float star(vec2 point, float pixel, vec4 body) {
	bool pointed = body.x > 0.87;
	vec2 offset = fract(point) - 0.5 - (body.zw - 0.5) * (pointed ? 0.1 : 0.6);
	float dot_light = finish_fill(0.15 * body.x - length(offset), pixel) * body.x;
	return pointed ? 1.7 * finish_star(offset / 0.45, pixel / 0.45) : dot_light;
}

// A speck in some cells, and in more of them where the gas is thick.
float dust(vec2 point, vec4 body, float gas) {
	return finish_spot((fract(point) - 0.3 - 0.4 * body.zw) * 2.7) * step(body.x, 0.75 * gas * gas * gas);
}

// Pale ink cannot get much brighter, so the gas tints it for the stars to shine in. A planet stands
// out from that by its colour.
vec3 at_dusk(vec3 ink, vec3 hue, float gas, float cover) {
	vec3 sky = mix(vec3(1.0), vec3(0.7, 0.64, 0.95), min(gas * (0.5 + nebula), 1.0));
	return ink * mix(sky, 0.3 + 0.6 * hue, min(cover, 1.0));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_point(card) * planets;
	float pixel = finish_pixel(card) * planets;
	vec2 from_lamp = finish_from_lamp(card);
	float order = dot(from_lamp, vec2(1.1, 0.8));
	vec2 sunk = -card.lean * parallax;
	vec2 near = finish_along(point, vec2(0.94, 0.34));
	vec2 middle = (point + 0.5 * sunk) * 2.6;
	vec2 far = finish_along(point + sunk, vec2(0.8, -0.6)) * 19.0;
	vec4 big = finish_random(near, card.seed);
	vec4 small = finish_random(middle, card.seed + 1.0);
	vec4 speck = finish_random(far, card.seed + 2.0);
	float gas = finish_noise(far * vec2(0.018, 0.045) + finish_scatter(card));

	float bodies = planet(near, pixel, big, -finish_unit(from_lamp)) * shining(big, order) * finish_detail(1.0, pixel);
	float stars = star(middle, pixel * 2.6, small) * shining(small, order) * finish_detail(2.6, pixel);
	float specks = dust(far, speck, gas) * shining(speck, order) * finish_detail(12.0, pixel);
	vec3 hue = finish_spectrum(0.8 * order + 0.3 * gas + card.seed);
	// Planets are larger than small text, so they keep quiet on black ink.
	float clearness = finish_clearness(card.color.rgb);
	vec3 reflected = (0.4 + 0.75 * hue) * ((1.9 * clearness - 0.2) * bodies + stars + 1.4 * specks);
	reflected += mix(vec3(0.3, 0.15, 0.9), hue, 0.35) * (gas * gas * 0.55 * nebula);
	vec3 printed = finish_under_ink(at_dusk(card.color.rgb, hue, gas, bodies), reflected, 0.22);
	return finish_apply(card, finish_screen(printed, 0.4 * (reflected - 0.75)));
}
