// For finishes that show the picture in another place than it was drawn.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"

// Like finish_art(), but filtered as the card itself is: smooth when small, and crisp if it is pixel art.
vec4 finish_filtered_art(FinishInput card, sampler2D art, vec2 uv) {
	vec2 texel = uv * card.art_map.zw + card.art_map.xy;
	vec2 span = max(card.pixel * abs(card.art_map.zw) / card.size, vec2(1e-6));
	vec2 corner = card.art_source.bounds.xy - 0.5;
	vec2 texels = card.art_source.bounds.zw + 0.5 - corner;
	vec4 color = tilt_sample(art, card.art_source, texel, span);
	vec3 ink = color.rgb / max(color.a, 1e-4);
#ifdef TILT_LINEAR_LIGHT
	ink = pow(ink, vec3(1.0 / 2.2));
#endif
	return vec4(ink, color.a * tilt_coverage((texel - corner) / texels, span / texels));
}

// `moved`, a colour from `uv` of the picture, with the earlier finishes applied as they are there.
vec4 finish_carry_over(FinishInput card, sampler2D art, vec4 moved, vec2 uv) {
	FinishInput source = card;
	source.color = moved;
	source.uv = uv;
	return vec4(mix(card.color.rgb, clamp(finish_apply_earlier(source, art).rgb, 0.0, 1.0), moved.a), moved.a);
}

vec4 finish_resample(FinishInput card, sampler2D art, vec2 uv) {
	return finish_carry_over(card, art, finish_filtered_art(card, art, uv), uv);
}
