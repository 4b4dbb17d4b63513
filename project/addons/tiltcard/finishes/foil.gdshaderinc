// Spun metal of one hue. Its circular grooves stretch the lamp into spokes, which turn with the card.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform vec3 tint : source_color = vec3(0.36, 0.68, 1.0);
/** The centre of the grooves, in UV. */
uniform vec2 hub = vec2(0.5, 0.36);
uniform float grooves : hint_range(0.0, 1.0) = 0.6;

// Brightness, 0..1, toward the unit vector `radial`. A groove shines on both sides of the hub, so
// the spokes come in opposite pairs: a broad pair from the lamp and thinner ones from the room.
float spokes(vec2 radial, float turn) {
	float lamp = dot(radial, finish_heading(52.0 + turn));
	float room = dot(radial, finish_heading(105.0 - 0.6 * turn));
	return finish_bell(lamp * 1.1) * 0.62 + finish_bell(lamp * 4.0) * 0.42 + finish_bell(room * 3.5) * 0.55;
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 offset = (card.uv - hub) * finish_extent(card);
	float radius = length(offset);
	float pixel = finish_pixel(card);
	float cut = (finish_streaks(radius * 290.0 + finish_scatter(card).x, 0) - 0.5) * finish_detail(140.0, pixel) * grooves;
	float turn = dot(card.lean, vec2(170.0, -130.0)) + 24.0 * card.seed + 65.0;
	// The spokes would meet in a point too fine to draw, so they merge into a boss.
	float lit = mix(0.45, spokes(finish_unit(offset), turn), smoothstep(0.0, 0.02 + 2.0 * pixel, radius));
	lit *= 1.0 + 0.75 * cut;
	vec3 hue = finish_srgb(tint);
	// Between the spokes the metal mirrors only itself, which deepens its hue. On them it burns toward white.
	vec3 ink = card.color.rgb;
	vec3 metal = mix(ink, hue * finish_luminance(ink) * 1.1, 0.24 * max(1.0 - lit, 0.0));
	vec3 reflected = mix(hue, vec3(1.0), min(0.55 * lit * lit, 0.65)) * (0.05 + lit + 0.08 * cut);
	vec3 printed = finish_under_ink(metal, reflected, 0.15);
	return finish_apply(card, printed * (1.0 + 0.11 * min(lit * lit, 1.2)));
}
