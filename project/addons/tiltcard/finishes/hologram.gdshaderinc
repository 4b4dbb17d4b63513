// The card as a projection: one colour of light, drawn in scan lines, clearer where the art is dark.
// A refresh bar climbs through it and drags the lines aside.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_resample.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform vec3 beam_color : source_color = vec3(0.22, 0.76, 1.0);
/** Scan lines along the card's longer side. */
uniform float scan_lines : hint_range(20.0, 200.0) = 105.0;
uniform float unsteadiness : hint_range(0.0, 1.0) = 0.5;
uniform float speed : hint_range(0.0, 4.0) = 1.0;

// 1 at the bar, fading away below it.
float refresh_bar(FinishInput card) {
	float behind = fract(card.uv.y * 0.7 + finish_cycle(card, 0.3 * speed) + card.seed);
	float trail = max(1.0 - 6.0 * behind, 0.0);
	return trail * trail * finish_fill(behind - 0.004, 0.008);
}

// One colour of light at `power`: deep where it is faint, and white where it is overexposed.
vec3 beam(float power) {
	vec3 hue = finish_srgb(beam_color);
	return hue * mix(hue, vec3(1.0), min(1.3 * power, 1.0)) * min(0.24 + 1.25 * power, 1.0) + max(power - 0.65, 0.0) * 1.3;
}

vec4 finish(FinishInput card, sampler2D art) {
	float y = finish_point(card).y;
	float bar = refresh_bar(card);
	vec4 flicker = finish_random(vec2(finish_tick(card, 15.0 * speed), 0.0), card.seed);
	// Only the lines just behind the bar are dragged, so few pixels read the picture again.
	float drag = clamp(1.6 * bar - 0.6, 0.0, 1.0);
	float sway = unsteadiness * card.amount * 0.03 * drag * drag * (flicker.x + 0.3);
	vec4 picture = vec4(card.color.rgb, 1.0);
	if (sway > 0.0) {
		picture = mix(picture, finish_resample(card, art, card.uv + vec2(sway, 0.0)), min(8.0 * drag, 1.0));
	}
	// A second image floats behind the first, and their difference lights the edges. Bold ones are
	// mostly text, which it would blur.
	vec2 behind = (vec2(0.002, 0.001) + 0.006 * card.lean) / finish_extent(card);
	float brightness = finish_luminance(picture.rgb);
	float rise = max(brightness - finish_art_brightness(card, art, card.uv + behind), 0.0);
	float edge = rise * finish_bell(2.4 * rise) * (1.8 * (1.0 - drag) * finish_detail(110.0, finish_pixel(card)));

	float line = finish_wave(y * scan_lines + finish_cycle(card, 1.5 * speed));
	float scan = mix(0.5, line, finish_detail(scan_lines, finish_pixel(card)));
	float power = (0.1 + brightness * (0.36 + 0.36 * brightness) + edge + 0.3 * bar) * (0.85 + 0.3 * scan) * (1.0 - 0.14 * unsteadiness * flicker.y);
	power += 0.2 * finish_ramp(0.8, 1.1, card.uv.y);
	float opacity = min(0.76 + 0.28 * power, 0.96) * picture.a;
	return vec4(finish_apply(card, beam(power)).rgb, card.color.a * mix(1.0, opacity, card.amount));
}
