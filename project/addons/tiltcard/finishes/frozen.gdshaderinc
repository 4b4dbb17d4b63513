// Frost on a cold pane. Feathers of ice grow in from the edges, and a clear blue glaze runs ahead of them.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_cells.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform vec3 ice_color : source_color = vec3(0.46, 0.76, 1.0);
/** Feathers along the card's longer side. */
uniform float feathers : hint_range(3.0, 20.0) = 9.5;
/** How far in the frost comes at the full amount: 1 is to the middle. */
uniform float coverage : hint_range(0.0, 1.0) = 0.46;

// Keeps the grids of crystals from lining up with the card's edges.
const vec2 TURN = vec2(0.92, 0.39);

// 0 on the card's edge and about 1 in its middle. Corners lose heat two ways, so they freeze first.
float warmth(FinishInput card) {
	vec2 extent = finish_extent(card);
	vec2 inside = max(0.5 * extent - abs(finish_point(card)), 1e-4) / (0.5 * min(extent.x, extent.y));
	return 1.2 * inside.x * inside.y / length(inside);
}

// Ice branches at 60 degrees: a curved stem with a row of needles on each side. Returns 0..1.
float feather(FinishCell cell, vec2 inward, float pixel) {
	vec2 local = finish_along(cell.offset, finish_unit(inward + 1.9 * (cell.random.xy - 0.5)));
	float aside = local.y + (cell.random.z - 0.5) * local.x * local.x * 1.4;
	float row = (local.x - 0.58 * abs(aside)) * 14.0 + 90.0 * cell.random.w + step(0.0, aside) * 40.4;
	float needle_length = (0.12 + 0.75 * finish_random(vec2(row + 0.5, 0.0), 0.0).x) * clamp(0.75 - local.x, 0.05, 1.0);
	float needles = mix(0.5, finish_wave(row), finish_detail(14.0, pixel)) * max(1.0 - abs(aside) / needle_length, 0.0);
	float stem = finish_line(aside, 0.016, pixel) * clamp(0.7 - local.x, 0.0, 1.0);
	return mix(0.2, max(sqrt(needles), stem) * min(0.3 + cell.border * 7.0, 1.0), finish_detail(3.0, pixel));
}

// The picture through clear ice, which scatters a little blue light back where it is dark.
vec3 glazed(vec3 picture, float facet) {
	vec3 ice = finish_srgb(ice_color);
	float brightness = finish_luminance(picture);
	vec3 darkest = ice * ice * ice * (0.26 + 0.1 * facet);
	vec3 palest = mix(ice * 0.9, vec3(0.9, 0.96, 1.0), 0.6 * brightness * brightness);
	return mix(darkest, palest, mix(picture, vec3(brightness), 0.75));
}

// How white the frost is, 0..1: feathers first, then grainy rime where it is coldest, and a few glints.
float whiteness(FinishInput card, float cold, float crystal, float facet) {
	vec4 grain = finish_random(finish_along(finish_point(card), TURN) * 300.0, card.seed);
	float grainy = finish_detail(130.0, finish_pixel(card));
	float rime = smoothstep(0.35, 1.0, cold) * (0.66 + 0.35 * (grain.x - 0.5) * grainy);
	float needles = crystal * smoothstep(0.0, 0.45, cold) * (0.5 + 0.3 * facet + 0.5 * (grain.w - 0.5) * grainy);
	float glint = step(0.97, grain.y) * finish_bell(4.0 * fract(grain.z + card.lean.x + card.lean.y) - 2.0);
	return min(rime + needles * (1.0 - 0.5 * rime) + 0.5 * glint * grainy * card.amount, 1.0);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_point(card);
	FinishCell cell = finish_cell(finish_along(point, TURN) * feathers, card.seed);
	float crystal = feather(cell, finish_along(finish_unit(-point), TURN), finish_pixel(card) * feathers);
	float facet = finish_wave(dot(finish_from_lamp(card), cell.random.xy + 0.3) + cell.random.z);
	float draught = 0.3 * finish_noise(point * 7.0 + finish_scatter(card));
	float cold = sqrt(card.amount) * (1.5 * coverage + 0.1) - warmth(card) - draught;
	float onset = min(5.0 * card.amount, 1.0);
	float glaze = smoothstep(-0.2, 0.8, cold + 0.9 * card.amount) * onset;
	vec3 iced = mix(card.color.rgb, glazed(card.color.rgb, facet), glaze);
	vec3 frost = 0.88 + 0.12 * finish_srgb(ice_color);
	return vec4(mix(iced, frost, whiteness(card, cold, crystal, facet) * onset), card.color.a);
}
