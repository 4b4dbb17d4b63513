// The card pressed into relief and lit by the lamp. Without a normal map, the art's bright parts stand proud.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Covers the card. Green points up, as in all of Godot's normal maps. */
uniform sampler2D normal_map : hint_default_transparent, filter_linear_mipmap, repeat_disable;
/** Below 0 the relief is sunk. */
uniform float relief : hint_range(-2.0, 2.0) = 1.0;
/** The width of the art's slopes, as a fraction of the card's longer side. */
uniform float bevel : hint_range(0.001, 0.01, 0.0001) = 0.0028;
uniform float gloss : hint_range(0.0, 1.0) = 0.6;

float height_of(float brightness) {
	return sqrt(abs(brightness) + 0.02);
}

float height_at(FinishInput card, sampler2D art, vec2 offset) {
	return height_of(finish_art_brightness(card, art, card.uv + offset));
}

// A die presses faint edges nearly as deep as bold ones, but not the steps of a gradient.
vec2 pressed(vec2 rise) {
	return 1.2 * rise * abs(rise) / (rise * rise + 0.003);
}

// How steeply the surface faces the lamp, how far it lies in the shadow of higher ground, and its height.
vec3 art_surface(FinishInput card, sampler2D art, vec2 lamp) {
	vec2 stride = lamp * (bevel * sign(relief)) / finish_extent(card);
	float behind = height_at(card, art, -stride);
	float before = height_at(card, art, stride);
	float beyond = height_at(card, art, 2.6 * stride);
	vec2 rises = pressed(vec2(behind - before, beyond - max(before, behind)));
	// The boldest edges are mostly text, and are kept shallow so that it stays sharp.
	float highest = max(behind, max(before, beyond));
	float lowest = min(behind, min(before, beyond));
	float allowed = 0.1 + 0.9 * finish_ramp(0.55, 0.08, highest * highest - lowest * lowest);
	rises *= allowed * finish_detail(0.2 / bevel, finish_pixel(card));
	return vec3(rises.x, max(rises.y, 0.0), height_of(finish_luminance(card.color.rgb)) - 0.7) * abs(relief);
}

// The same from the normal map, if there is one. Its slope stands in for the height.
vec3 surface(FinishInput card, sampler2D art, vec2 lamp) {
	ivec2 texels = textureSize(normal_map, 0);
	if (finish_is_unset(texels, textureLod(normal_map, vec2(0.5), 0.0))) {
		return art_surface(card, art, lamp);
	}
	float texels_in_pixel = float(texels.y) * card.pixel / card.size.y;
	vec2 slope = (textureLod(normal_map, card.uv, log2(max(texels_in_pixel, 1.0))).xy - 0.5) * vec2(3.0, -3.0) * relief;
	return vec3(dot(slope, lamp), 0.0, slope.x + slope.y);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 from_lamp = finish_from_lamp(card);
	// The lamp's bearing counts for more than its height, so the relief shows at nearly any angle.
	vec2 lamp = 0.8 * card.lean - vec2(0.25, 0.35) - 0.25 * from_lamp;
	vec3 ground = surface(card, art, lamp * inversesqrt(dot(lamp, lamp) + 0.01));
	float facing = clamp(ground.x, -1.0, 1.0);
	// Shade is light that crossed the ink twice: it deepens colours, and barely smudges white paper.
	float shade = min(0.75 * max(-facing, 0.0) + 0.3 * ground.y, 0.8);
	vec3 shaded = card.color.rgb * (0.95 - shade * (1.1 - 0.55 * card.color.rgb));
	// The varnish mirrors the lamp as a band, which breaks and shifts at each step of the relief.
	float band = finish_bell(dot(from_lamp, vec2(3.2, 2.4)) + 0.8 * ground.z + 0.5 * facing);
	float lit = max(facing, 0.0) * (0.6 + 0.3 * gloss * band) + 0.5 * gloss * band * band * (1.0 - shade);
	return finish_apply(card, finish_under_ink(shaded, vec3(lit), 0.0));
}
