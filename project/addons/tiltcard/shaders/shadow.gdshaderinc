// A card's shadow. `position` and `radius` are in 0..1 across `texels`, and `pixel` is on the screen.

#include "sampling.gdshaderinc"

#ifdef TILT_WRITES_SHADOW_MASK
// A mask is magnified, and so would its noise be.
const int TILT_SHADOW_TAPS = 96;
#else
const int TILT_SHADOW_TAPS = 20;
#endif
// A turn by the golden angle, which spreads a spiral's points evenly.
const mat2 TILT_GOLDEN_TURN = mat2(vec2(-0.7373689, 0.6754903), vec2(-0.6754903, -0.7373689));

float tilt_opacity(sampler2D art, TiltSource source, vec4 texels, vec2 position) {
	return tilt_tap(art, source, texels.xy + position * texels.zw, 0.0).a;
}

// The mean opacity of what a disc covers of the picture.
float tilt_mean_opacity(sampler2D art, TiltSource source, vec4 texels, vec2 position, vec2 radius, vec2 pixel) {
	vec2 sum = vec2(0.0);
	// Neighbouring pixels turn the spiral differently, or each tap would show as a ghost of the outline.
	float turn = TAU * fract(dot(pixel, vec2(0.7548777, 0.5698403)));
#ifdef TILT_WRITES_SHADOW_MASK
	// A mask must not depend on where it lies in its page.
	turn = 0.0;
#endif
	vec2 direction = vec2(cos(turn), sin(turn));
	for (int tap = 0; tap < TILT_SHADOW_TAPS; tap++) {
		// The taps crowd toward the middle, and the blur falls off like a lamp's penumbra.
		float share = (float(tap) + 0.5) / float(TILT_SHADOW_TAPS);
		vec2 at = position + direction * radius * 0.8 * mix(share, sqrt(share), 0.6);
		sum += vec2(tilt_opacity(art, source, texels, at), 1.0) * (tilt_coverage(at, 0.4 * radius) + 1e-3);
		direction = TILT_GOLDEN_TURN * direction;
	}
	return sum.x / sum.y;
}

// The silhouette, blurred over a disc of `radius`.
float tilt_shadow(sampler2D art, TiltSource source, vec4 texels, vec2 position, vec2 radius, vec2 pixel) {
#ifdef TILT_REGIONS
	// A cell's outermost texels are only partly on the card. A soft shadow can do without them.
	vec2 inset = min(0.5 * (source.bounds.zw - source.bounds.xy), clamp(radius * abs(texels.zw) - 2.0, 0.0, 1.0));
	source.bounds += vec4(inset, -inset);
#endif
	vec2 reach = 0.9 * radius;
	vec2 inside = smoothstep(-reach, reach, position) - smoothstep(-reach, reach, position - 1.0);
	// Most of a card is solid right up to its edge, which a few taps can tell. Its shadow there is a rectangle's.
	vec2 aside = vec2(reach.x, -reach.y);
	float least = min(tilt_opacity(art, source, texels, position), min(
			min(tilt_opacity(art, source, texels, position + reach), tilt_opacity(art, source, texels, position - reach)),
			min(tilt_opacity(art, source, texels, position + aside), tilt_opacity(art, source, texels, position - aside))));
	float shadow = inside.x * inside.y;
	if (shadow > 0.002 && (least < 0.995 || max(radius.x, radius.y) > 0.25)) {
		shadow *= tilt_mean_opacity(art, source, texels, position, radius, pixel);
	}
	return shadow;
}
