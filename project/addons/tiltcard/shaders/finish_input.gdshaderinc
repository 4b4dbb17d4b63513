// What a finish is given. A finish is a file that includes this one and defines
//     vec4 finish(FinishInput card, sampler2D art)
// which returns the pixel's new colour, with straight alpha.

#include "sampling.gdshaderinc"
#include "highlights.gdshaderinc"
#include "whole.gdshaderinc"

// Directions are in the card's own space: x right, y down, z out of the side that is showing.
struct FinishInput {
	vec4 color; // The pixel so far, in sRGB with straight alpha. Clear outside the card.
	vec2 uv; // 0..1 across the card, and beyond that outside it.
	vec2 size; // The card, in its own pixels.
	float pixel; // One screen pixel, in the card's pixels: the width to smooth an edge over.
	vec2 lean; // Points to the nearer side; its length is the sine of the tilt.
	vec2 highlight; // Where the glare is centred, in UV.
	vec3 view; // Unit vector from this pixel to the eye.
	vec3 light; // Unit vector to the lamp, which hangs above and left of the viewer.
	float amount; // 0..1. A finish is not called at 0.
	float seed; // 0..1, this card's own.
	float clock; // Seconds. It stops with the card, and under reduced motion.
	float loop_clock; // For finish_cycle() and finish_tick().
	vec4 art_map; // These two are for finish_art(): texel = uv * art_map.zw + art_map.xy.
	TiltSource art_source;
	vec4 amounts; // These two are for finish_apply_earlier(): the amounts of the whole stack.
	vec4 more_amounts;
};

// `camera_distance` is in card heights. The caller fills in the colour, amount, clocks and art.
FinishInput finish_input(vec2 uv, vec2 size, float pixel, vec2 lean, float camera_distance, float seed) {
	FinishInput card;
	vec3 facing = vec3(lean, sqrt(max(1.0 - dot(lean, lean), 1e-4)));
	card.uv = uv;
	card.size = size;
	card.pixel = pixel;
	card.lean = lean;
	card.highlight = 0.5 + lean * TILT_HIGHLIGHT_TRAVEL;
	card.view = normalize(facing * camera_distance - vec3((uv - 0.5) * size / size.y, 0.0));
	card.light = normalize(facing + vec3(-0.25, -0.35, 0.0));
	card.seed = seed;
	return card;
}

// The card's unfinished picture at `uv`, with straight alpha. Clear outside the picture.
vec4 finish_art(FinishInput card, sampler2D art, vec2 uv) {
	vec2 texel = uv * card.art_map.zw + card.art_map.xy;
	vec4 bounds = card.art_source.bounds;
	vec2 inside = clamp(min(texel - bounds.xy, bounds.zw - texel) + 1.0, 0.0, 1.0);
	vec4 color = tilt_tap(art, card.art_source, texel, 0.0);
	vec3 straight = color.rgb / max(color.a, 1e-4);
#ifdef TILT_LINEAR_LIGHT
	straight = pow(straight, vec3(1.0 / 2.2));
#endif
	return vec4(straight, color.a * inside.x * inside.y);
}

// What the earlier finishes of the stack make of `card.color` at `card.uv`. A stack replaces this function.
vec4 finish_apply_earlier(FinishInput card, sampler2D art) {
	return card.color;
}

// ivec2(floor(point)), but quicker, for up to four million either way.
ivec2 finish_whole(vec2 point) {
	return tilt_rounded(floor(point));
}

// The rate is rounded to whole cycles in a loop, so these two never jump and never lose precision.
float finish_cycles(FinishInput card, float per_second) {
	return card.loop_clock * (round(per_second * FINISH_LOOP_SECONDS) / FINISH_LOOP_SECONDS);
}

// Runs from 0 to 1, `per_second` times a second.
float finish_cycle(FinishInput card, float per_second) {
	return fract(finish_cycles(card, per_second));
}

// A whole number that changes `per_second` times a second: a seed for flicker.
float finish_tick(FinishInput card, float per_second) {
	return floor(finish_cycles(card, per_second));
}
