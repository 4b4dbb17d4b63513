// Colour-shifting ink: the art's hues turn with the angle, in slow swirls, and its brightness holds.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** How far the hues swing to each side of their own. */
uniform float swing_degrees : hint_range(0.0, 180.0) = 68.0;
/** Swings across the card. */
uniform float waves : hint_range(0.0, 3.0) = 1.1;
/** The colour given to greys, which have no hue of their own to turn. */
uniform float dye : hint_range(0.0, 1.0) = 0.6;

// The cosine and sine of up to half a turn either way, from the sine of half the angle.
vec2 turn_of(float turn_degrees) {
	float half_angle = turn_degrees * (PI / 360.0);
	float squared = half_angle * half_angle;
	vec2 halves = vec2(1.0, half_angle) * (1.0 - squared * (vec2(0.4967, 0.166) - vec2(0.037, 0.0076) * squared));
	return vec2(1.0 - 2.0 * halves.y * halves.y, 2.0 * halves.x * halves.y);
}

// A quarter turn about the grey axis, less the brightness that the turn brings.
vec3 quarter_turned(vec3 color) {
	vec3 turned = 0.57735 * (color.brg - color.gbr);
	return turned - finish_luminance(turned);
}

// Yellow-green looks sickly on any art. Adding blue to it leads from gold through champagne to jade.
vec3 without_lime(vec3 chroma, float strength) {
	float lime = min(dot(chroma, vec3(-1.5, 1.95, -0.45)), 0.85 * (chroma.g - chroma.b));
	return chroma + clamp(lime, 0.0, 1.0) * (strength * vec3(-0.11, -0.11, 0.89));
}

// Shortens the chroma until no channel clips, since clipping would change the brightness.
vec3 within_gamut(float brightness, vec3 chroma) {
	vec2 per_room = vec2(1.0, -1.0) / max(vec2(1.0 - brightness, brightness), vec2(1e-4));
	vec3 needed = chroma * mix(per_room.yyy, per_room.xxx, greaterThan(chroma, vec3(0.0)));
	return brightness + chroma / max(max(needed.r, needed.g), max(needed.b, 1.0));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 from_lamp = finish_from_lamp(card);
	float swirl = finish_wave(dot(card.uv, vec2(0.75, -0.85)) + 0.45 * (card.lean.x - card.lean.y) + card.seed);
	float swing = finish_wave(waves * dot(from_lamp, vec2(0.75, 0.65)) + card.seed + 0.2 * waves * swirl);
	vec3 ink = card.color.rgb;
	float brightness = finish_luminance(ink);
	vec3 own = ink - brightness;
	// Warm ink stops at gold on its way to green, since at the same brightness it would go on to olive.
	float warmth = clamp(4.0 * (ink.r - ink.b), 0.0, 1.0);
	vec2 turn = turn_of(swing_degrees * (2.0 - 0.72 * warmth) * swing - swing_degrees);
	vec3 chroma = without_lime(own * turn.x + quarter_turned(ink) * turn.y, min(12.0 * (1.0 - turn.x), 1.0));
	// From turquoise through violet and rose to amber.
	vec3 wash = mix(vec3(-0.6, 0.25, 0.29), vec3(0.36, -0.07, -0.6), swing) + swing * (1.0 - swing) * vec3(2.0, -1.55, 2.85);
	float greyness = clamp(1.0 - 2.0 * length(own), 0.0, 1.0);
	return finish_apply(card, within_gamut(brightness, chroma + wash * (dye * greyness * min(1.2 * brightness, 0.7))));
}
