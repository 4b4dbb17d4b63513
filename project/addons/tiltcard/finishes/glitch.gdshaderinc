// A damaged video signal: rows lose their sync and slip, the colour channels part, and blocks decode wrongly.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_resample.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform float faults_per_second : hint_range(0.0, 30.0) = 9.0;
/** Both are fractions of the card's width. */
uniform float slip : hint_range(0.0, 0.3) = 0.11;
uniform float color_split : hint_range(0.0, 0.05, 0.001) = 0.012;
uniform float blocks : hint_range(0.0, 1.0) = 0.5;

// Random numbers for the row that holds `y`. Some rows are split into thinner ones.
vec4 row_fault(float y, float frame, float seed) {
	vec4 thick = finish_random(vec2(y * 11.0 + fract(frame * 0.375), frame), seed);
	return thick.w > 0.6 ? finish_random(vec2(y * 58.0, frame), seed + 1.0) : thick;
}

// A block with lost coefficients keeps a few levels of brightness, in the wrong colours.
vec3 misdecoded(vec3 picture, vec4 block) {
	float level = floor(finish_luminance(picture) * 3.0 + block.y) / 3.0;
	vec3 wrong = block.z > 0.5 ? vec3(1.0, 0.1, 0.6) : vec3(0.05, 0.95, 0.85);
	return block.w > 0.7 ? 1.0 - picture.gbr : mix(wrong * (0.35 + level), vec3(1.0), 0.5 * level * level);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = finish_point(card);
	float frame = finish_tick(card, faults_per_second);
	vec4 row = row_fault(point.y, frame, card.seed);
	float torn = step(row.x, 0.12 + 0.28 * card.amount) * card.amount;
	vec2 uv = card.uv + vec2(torn * slip * (2.0 * row.y - 1.0), 0.0);
	vec2 parting = vec2(color_split * (0.35 * card.amount + 1.3 * torn), 0.0);
	vec4 red = finish_filtered_art(card, art, uv + parting);
	vec4 green = finish_filtered_art(card, art, uv);
	vec4 blue = finish_filtered_art(card, art, uv - parting);
	vec3 parted = vec3(mix(green.r, red.r, red.a), green.g, mix(green.b, blue.b, blue.a));
	vec4 slipped = finish_carry_over(card, art, vec4(parted, green.a), uv);

	vec4 block = finish_random(vec2(uv.x * (4.0 + 14.0 * row.z), point.y * 44.0), card.seed + mod(frame, 64.0));
	float lost = step(block.x, blocks * (0.01 + 0.35 * torn)) * min(3.0 * card.amount, 1.0);
	vec3 picture = mix(slipped.rgb, misdecoded(slipped.rgb, block), lost);
	picture *= 1.0 - 0.22 * torn * finish_wave(point.y * 120.0) * finish_detail(120.0, finish_pixel(card));
	// A slipped row leaves a gap at one end.
	float kept = mix(1.0, slipped.a / max(card.color.a, slipped.a + 1e-4), min(4.0 * torn, 1.0));
	return vec4(clamp(picture, 0.0, 1.0), card.color.a * kept);
}
