// The distance to the picture's real edge, for finishes that draw around the card. Lengths here are
// in card heights, like a finish's reach.

#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

const int FINISH_EDGE_RAYS = 10;
// The cosine and sine of the angle between two rays.
const vec2 FINISH_EDGE_TURN = vec2(0.809017, 0.587785);

// The way out of the card, exact if it is a rectangle with slightly rounded corners.
vec2 finish_outward(FinishInput card) {
	vec2 point = finish_point(card);
	vec2 beyond = abs(point) - 0.5 * finish_extent(card) + 0.045;
	vec2 outward = max(beyond - min(max(beyond.x, beyond.y) - 0.02, 0.0), 0.0);
	return normalize(outward) * (2.0 * step(0.0, point) - 1.0);
}

vec2 finish_uv_at(FinishInput card, vec2 offset) {
	return card.uv + offset * vec2(card.size.y / card.size.x, 1.0);
}

// The alpha of the picture's nearest texel in z, and in xy how many texels `offset` lies outside
// the picture's rectangle. An unfiltered read is much the cheaper in software.
vec3 finish_probe(FinishInput card, sampler2D art, vec2 offset) {
	vec2 texel = finish_uv_at(card, offset) * card.art_map.zw + card.art_map.xy;
	vec2 bounded = clamp(texel, card.art_source.bounds.xy, card.art_source.bounds.zw);
	ivec2 size = textureSize(art, 0);
	// A fetch outside the texture is undefined, even in a pixel whose result is dropped.
	ivec2 address = clamp(finish_whole(bounded * card.art_source.texel_size * vec2(size)), ivec2(0), size - 1);
	return vec3(max(abs(texel - bounded) - 0.5, 0.0), texelFetch(art, address, 0).a);
}

bool finish_is_solid(vec3 probe) {
	return probe.z > 0.5 && probe.x + probe.y == 0.0;
}

// Bisects for the edge between `clear` and `solid`, two distances along `ray`. Each step is scaled
// by the alpha that it finds, so a smooth edge is placed more finely than the last step.
float finish_find_edge(FinishInput card, sampler2D art, vec2 ray, float clear, float solid) {
	float found = 0.5 * (clear + solid);
	float stride = 0.25 * (solid - clear);
	for (int i = 0; i < 5; i++) {
		found += stride * (1.0 - 2.0 * finish_art(card, art, finish_uv_at(card, ray * found)).a);
		stride *= 0.5;
	}
	return found;
}

// From a clear pixel to the picture, or `limit` if that is less. The first ray is the likeliest, and
// each other one costs a single probe unless it finds something clearly nearer.
float finish_distance_outside(FinishInput card, sampler2D art, float limit) {
	vec2 ray = -finish_outward(card);
	float nearest = limit;
	for (int i = 0; i < FINISH_EDGE_RAYS; i++) {
		if (finish_is_solid(finish_probe(card, art, ray * nearest * 0.98))) {
			nearest = finish_find_edge(card, art, ray, 0.0, nearest);
		}
		ray = finish_along(ray, FINISH_EDGE_TURN);
	}
	return nearest;
}

// From a solid pixel to the edge, or `limit` if that is less. One ray keeps the card's middle cheap.
float finish_distance_inside(FinishInput card, sampler2D art, float limit) {
	vec2 ray = finish_outward(card);
	vec3 probe = finish_probe(card, art, ray * limit);
	if (probe.z > 0.5) {
		return limit - length(probe.xy * card.size / (card.art_map.zw * card.size.y));
	}
	return finish_find_edge(card, art, ray, limit, 0.0);
}

// 1 if the corners of this pixel are all solid. The single ray above can run along an edge and miss it.
float finish_surrounded(FinishInput card, sampler2D art) {
	vec2 corner = vec2(1.0, -1.0) * max(card.pixel / card.size.y, 1.0 / abs(card.art_map.w));
	float upper = min(finish_probe(card, art, corner.yy).z, finish_probe(card, art, corner.xy).z);
	float lower = min(finish_probe(card, art, corner.yx).z, finish_probe(card, art, corner.xx).z);
	return step(0.5, min(upper, lower));
}

// In x, the distance to the edge: from `-inward` inside the picture to `outward` outside it. In y, how
// much to draw here: 0 in a hole that an earlier finish made.
vec2 finish_edge(FinishInput card, sampler2D art, float inward, float outward) {
	vec3 here = vec3(0.0, 0.0, 1.0);
	if (card.color.a < 0.99) {
		here = finish_probe(card, art, vec2(0.0));
	}
	if (finish_is_solid(here)) {
		float sunk = finish_distance_inside(card, art, inward);
		if (card.color.a < 0.99) {
			sunk *= finish_surrounded(card, art);
		}
		return vec2(-sunk, smoothstep(0.0, 0.25, card.color.a));
	}
	// Nothing is nearer than the picture's rectangle, so where the picture fills it there is no search.
	float to_rectangle = length(here.xy * card.size / (card.art_map.zw * card.size.y));
	if (here.z > 0.5 || to_rectangle >= outward) {
		return vec2(min(to_rectangle, outward), 1.0);
	}
	return vec2(finish_distance_outside(card, art, outward), 1.0);
}

// One straight-alpha colour over another.
vec4 finish_over(vec4 front, vec4 back) {
	float alpha = front.a + back.a * (1.0 - front.a);
	return vec4(mix(front.rgb, back.rgb, (alpha - front.a) / max(alpha, 1e-5)), alpha);
}
