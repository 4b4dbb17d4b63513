// A window into the card. The picture lies behind it, so it slides with the view, uncovers the
// window's walls, and takes the frame's shadow.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_resample.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Covers the card: white is level with the frame, black is `depth` behind it. Without one, the picture is flat. */
uniform sampler2D height_map : hint_default_transparent, filter_linear, repeat_disable;
/** As a fraction of the card's longer side. */
uniform float depth : hint_range(0.0, 0.2) = 0.08;
/** Left, top, right and bottom, in UV. */
uniform vec4 window = vec4(0.04, 0.03, 0.96, 0.97);

// How far inside the window `uv` is, from its nearer side and from its top or bottom, in spans.
vec2 inside_window(FinishInput card, vec2 uv) {
	return min(uv - window.xy, window.zw - uv) * finish_extent(card);
}

// How far a ray toward `direction` moves in UV over the whole depth. Glass bends it, which keeps
// that finite at any angle.
vec2 slide(FinishInput card, vec3 direction) {
	return direction.xy * inversesqrt(1.0 - 0.45 * dot(direction.xy, direction.xy)) * depth * card.amount / finish_extent(card);
}

// The share of the depth at which a ray meets the height map. The steps shorten so that it settles at cliffs.
float landing(vec2 uv, vec2 ray) {
	if (finish_is_unset(textureSize(height_map, 0), textureLod(height_map, vec2(0.5), 0.0))) {
		return 1.0;
	}
	float sunk = 1.0 - textureLod(height_map, uv + 0.5 * ray, 0.0).r;
	sunk = mix(sunk, 1.0 - textureLod(height_map, uv + sunk * ray, 0.0).r, 0.6);
	return mix(sunk, 1.0 - textureLod(height_map, uv + sunk * ray, 0.0).r, 0.4);
}

// `picture`, covered by a wall where the ray to `uv` leaves the window. Walls darken with depth.
vec3 with_walls(FinishInput card, vec3 picture, vec2 uv, float to_frame) {
	vec2 on_floor = inside_window(card, uv);
	float to_floor = min(on_floor.x, on_floor.y);
	float nearness = clamp(to_floor / min(to_floor - to_frame, -1e-5), 0.0, 1.0);
	vec3 wall = (0.3 * picture + 0.3) * (on_floor.x < on_floor.y ? 1.0 : 0.75) * (0.55 + 0.6 * nearness);
	return mix(picture, wall, finish_fill(-to_floor, finish_pixel(card)) * card.amount);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 ray = -slide(card, card.view);
	float sunk = landing(card.uv, ray);
	vec2 uv = card.uv + sunk * ray;
	vec3 picture = finish_resample(card, art, clamp(uv, window.xy, window.zw)).rgb;
	vec2 lit = smoothstep(-0.02, 0.025, inside_window(card, uv + sunk * slide(card, card.light)));
	picture *= 1.0 - 0.45 * card.amount * (1.0 - lit.x * lit.y);
	vec2 opening = inside_window(card, card.uv);
	float to_frame = min(opening.x, opening.y);
	float shown = finish_fill(to_frame, finish_pixel(card)) * min(8.0 * card.amount, 1.0);
	return vec4(mix(card.color.rgb, with_walls(card, picture, uv, to_frame), shown), card.color.a);
}
