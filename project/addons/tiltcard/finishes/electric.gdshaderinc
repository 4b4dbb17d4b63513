// Arcs that crawl around the card's edge. Each is a jagged white channel in a halo of ionised air,
// and takes a new path at every strike.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_silhouette.gdshaderinc"

uniform vec3 arc_color : source_color = vec3(0.3, 0.58, 1.0);
/** How far the arcs leap, as a fraction of the card's height. Keep it within the finish's reach. */
uniform float leap : hint_range(0.01, 0.08) = 0.07;
uniform float strikes_per_second : hint_range(0.0, 30.0) = 12.0;

// Noise with straight flanks and sharp corners, -0.5..0.5, since a spark jumps in straight steps.
float jagged(vec2 point) {
	vec4 corners = finish_corners(point);
	vec2 rows = mix(corners.xz, corners.yw, fract(point.x));
	return mix(rows.x, rows.y, fract(point.y)) * FINISH_LATTICE_SCALE;
}

// The channel's brightness in x, and its halo's in y.
vec2 arc(float offset, float thickness, float pixel) {
	float halo = 1.0 / (1.0 + 9.0 * abs(offset));
	return vec2(finish_line(offset, thickness, 1.3 * pixel), halo * halo);
}

// One arc that clings to the edge, and one that loops away where the charge is high. `away` and
// `pixel` are in leaps.
vec2 arcs(FinishInput card, float away, float pixel) {
	// Measured at the edge, so that a channel has one path across the whole margin.
	vec2 foot = (card.uv - 0.5) * card.size / card.size.y - finish_outward(card) * away * leap * 0.7;
	vec4 strike = 200.0 * finish_random(vec2(finish_tick(card, strikes_per_second), 0.0), card.seed);
	float charge = finish_noise(foot * 4.5 + finish_scatter(card) + vec2(0.0, finish_drift(card, 0.25 * strikes_per_second)));
	float bend = jagged(foot * 15.0 + strike.xy);
	float kink = jagged(foot * 52.0 + strike.zw);
	vec2 clinging = arc(away - 0.07 + 0.25 * bend + 0.2 * kink, 0.012 + 0.022 * charge, pixel);
	float loop = smoothstep(0.3, 0.75, charge);
	vec2 looping = arc(away - loop * (0.36 + 0.5 * bend) - 0.26 * kink, 0.018, pixel);
	return clinging * (0.55 + charge) + looping * loop;
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 edge = finish_edge(card, art, 0.5 * leap, leap);
	float away = edge.x / leap;
	if (away <= -0.499 || away >= 0.999) {
		return card.color;
	}
	float pixel = max(card.pixel / (card.size.y * leap), 1e-6);
	vec2 lit = arcs(card, away, pixel) * smoothstep(-0.5, -0.15, away) * (1.0 - smoothstep(0.6, 1.0, away));
	vec3 plasma = finish_screen(finish_srgb(arc_color), vec3(lit.x + 0.25 * lit.y * lit.y));
	float strength = min(lit.x + 1.1 * lit.y, 1.0) * finish_detail(1.0, pixel) * edge.y * card.amount;
	return finish_over(vec4(plasma, strength), card.color);
}
