// Colour for finishes. Everything here is in sRGB.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"

float finish_luminance(vec3 color) {
	return dot(color, vec3(0.3, 0.59, 0.11));
}

// The brightness of the unfinished picture at `uv`, times its alpha. It is cheaper than finish_art(),
// and past the picture's rectangle it repeats the edge.
float finish_art_brightness(FinishInput card, sampler2D art, vec2 uv) {
#ifdef TILT_LINEAR_LIGHT
	vec4 ink = tilt_tap(art, card.art_source, uv * card.art_map.zw + card.art_map.xy, 0.0);
	return finish_luminance(pow(max(ink.rgb, vec3(0.0)) / max(ink.a, 1e-4), vec3(1.0 / 2.2))) * ink.a;
#else
	return finish_luminance(tilt_tap(art, card.art_source, uv * card.art_map.zw + card.art_map.xy, 0.0).rgb);
#endif
}

// Read each source_color uniform through this. Godot makes them linear in an HDR viewport, which only
// a standalone shader sees: the card nodes take the hint out.
vec3 finish_srgb(vec3 setting) {
#if defined(TILT_LINEAR_LIGHT) && defined(TILT_FINISH)
	return pow(max(setting, vec3(0.0)), vec3(1.0 / 2.2));
#else
	return setting;
#endif
}

// The rainbow: red at whole numbers, then green, then blue. The three channels overlap, as a broad
// lamp makes them, and most around green, which would otherwise outshine the rest.
vec3 finish_spectrum(float hue) {
	vec3 nearness = abs(fract(hue - vec3(0.0, 0.333, 0.64)) - 0.5);
	vec3 ramp = clamp(nearness * vec3(2.857, 2.5, 2.857) - vec3(0.143, 0.188, 0.143), 0.0, 1.0);
	return ramp * ramp * (3.0 - 2.0 * ramp);
}

// Adds light that runs out as the colour nears white.
vec3 finish_screen(vec3 color, vec3 light) {
	return color + clamp(light, 0.0, 1.0) * (1.0 - color);
}

// How much light ink lets through to foil and back. Dyes are clear, but black and grey ink pass
// little, and that keeps text readable.
float finish_clearness(vec3 ink) {
	float brightness = finish_luminance(ink);
	float colorfulness = max(ink.r, max(ink.g, ink.b)) - min(ink.r, min(ink.g, ink.b));
	return min(0.3 + 1.9 * colorfulness + 0.7 * brightness * brightness, 0.85);
}

// Ink printed over foil that reflects `light`. Pale ink takes the light's hue. Where there is none,
// `richness` lets the ink filter twice.
vec3 finish_under_ink(vec3 ink, vec3 light, float richness) {
	vec3 lit = clamp(light, 0.0, 1.0);
	float peak = max(lit.r, max(lit.g, lit.b));
	vec3 deepened = richness * (1.0 - 0.72 * ink);
	vec3 filtered = ink * (1.0 - deepened + 0.42 * lit) + ink * (deepened - 0.42) * peak;
	// Yellow and white light wash out text sooner than blue does.
	vec3 returned = lit * finish_clearness(ink) * (1.0 - dot(lit, vec3(0.084, 0.165, 0.031)));
	return filtered + returned * (1.0 - filtered);
}

// The card's pixel, moved toward `finished` by the finish's amount.
vec4 finish_apply(FinishInput card, vec3 finished) {
	return vec4(mix(card.color.rgb, clamp(finished, 0.0, 1.0), card.amount), card.color.a);
}

// Whether a sampler uniform with hint_default_transparent is empty: Godot then binds 4 by 4 clear black texels.
bool finish_is_unset(ivec2 texels, vec4 center_color) {
	return texels == ivec2(4) && center_color == vec4(0.0);
}
