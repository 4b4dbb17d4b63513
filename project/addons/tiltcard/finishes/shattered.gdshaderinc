// Cracked-ice foil: sharp facets, each at its own slope, that light one by one as the card turns.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_cells.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Clusters of facets along the card's longer side. */
uniform float shards : hint_range(2.0, 20.0) = 5.5;
uniform float rainbow : hint_range(0.0, 1.0) = 0.65;
uniform float cracks : hint_range(0.0, 1.0) = 0.5;

// How far `offset` is to one side of each of three cracks, which cross near the middle of a cell.
vec3 crack_sides(vec2 offset, vec4 random) {
	vec2 turned = finish_along(offset, finish_unit(random.xy - 0.5));
	return vec3(turned.x, dot(turned, vec2(0.42, 0.91)), dot(turned, vec2(-0.6, 0.8))) + 0.3 * (random.zwx - 0.5);
}

vec4 finish(FinishInput card, sampler2D art) {
	FinishCell cell = finish_cell(finish_along(finish_point(card), vec2(0.88, 0.475)) * shards, card.seed);
	float pixel = finish_pixel(card) * shards;
	vec3 sides = crack_sides(cell.offset, cell.random);
	vec4 facet = finish_random(cell.random.xy * 256.0, dot(step(0.0, sides), vec3(1.0, 2.0, 4.0)));
	float to_crack = min(min(cell.border, abs(sides.x)), min(abs(sides.y), abs(sides.z)));

	vec2 from_lamp = finish_from_lamp(card);
	float order = dot(from_lamp, finish_unit(facet.xy - 0.5));
	float lit = finish_wave(order * 1.3 + facet.z + dot(cell.offset, facet.wx - 0.5) * 0.35);
	float near_lamp = 0.45 + 0.75 * finish_spot(from_lamp * 1.1);
	vec3 hue = mix(vec3(0.85, 0.93, 1.0), finish_spectrum(order * 2.2 + facet.w), rainbow);
	vec3 reflected = hue * (0.04 + 0.14 * lit + 1.1 * pow(max(lit, 1e-3), 6.0));
	// Every facet meets its neighbours in the same grey, which smooths the step between them.
	float seam = 0.15 + cracks * 0.6 * min(shards / (400.0 * pixel), 1.0);
	reflected = mix(vec3(seam), reflected, min(to_crack / pixel, 1.0) * finish_detail(1.5, pixel));
	return finish_apply(card, finish_under_ink(card.color.rgb, reflected * near_lamp, 0.35));
}
