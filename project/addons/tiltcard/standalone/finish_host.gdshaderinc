// Runs the finish that was included before card_tilt.gdshaderinc.

#include "../shaders/finish_mask.gdshaderinc"
#include "quad.gdshaderinc"

group_uniforms finish;
uniform float finish_amount : hint_range(0.0, 1.0) = 1.0;
/** Cards with different seeds get different patterns. */
uniform float finish_seed : hint_range(0.0, 1.0) = 0.0;
/** Seconds. card_tilt.gd advances it. */
uniform float finish_clock = 0.0;
/** Set by card_tilt.gd, which wraps the clock before a float's precision runs out. Below zero, the shader wraps it. */
uniform float finish_loop_clock = -1.0;
uniform int finish_mask_mode : hint_enum("None", "Texture", "Rectangle", "Brightness") = 0;
uniform sampler2D finish_mask_texture : hint_default_white, filter_linear_mipmap, repeat_disable;
/** A position and a size, in the card's UV. */
uniform vec4 finish_mask_rect = vec4(0.0, 0.0, 1.0, 1.0);
/** The width of the rectangle's edge, in card heights. */
uniform float finish_mask_softness : hint_range(0.0, 0.5) = 0.0;
uniform bool finish_mask_inverted = false;
group_uniforms;

// Finishes work in sRGB, and an HDR 2D viewport in linear light.
vec4 finish_host_gamma(vec4 _color, float _power) {
#ifdef TILT_LINEAR_LIGHT
	return vec4(pow(max(_color.rgb, vec3(0.0)), vec3(_power)), _color.a);
#else
	return _color;
#endif
}

FinishInput finish_host_input(TiltQuad _quad, TiltHit _hit, vec2 _size, vec4 _turn, float _distance, vec2 _texel_size) {
	vec2 _lean = vec2(_turn.x, -_turn.y * _turn.z);
	vec2 _pixel = _hit.span * _size;
	FinishInput _card = finish_input(_hit.uv, _size, max(_pixel.x, _pixel.y), _lean, _distance, finish_seed);
	_card.amount = min(finish_amount, 1.0);
	_card.clock = finish_clock;
	_card.loop_clock = finish_loop_clock < 0.0 ? mod(finish_clock, FINISH_LOOP_SECONDS) : finish_loop_clock;
	_card.art_map = tilt_picture_map(_quad) * _quad.region.zwzw + vec4(_quad.region.xy, 0.0, 0.0);
	_card.art_source = tilt_source(_quad, _texel_size);
	return _card;
}

// Takes and returns a colour with straight alpha.
vec4 finish_host_apply(FinishInput _card, sampler2D _art, vec4 _color) {
	_card.color = finish_host_gamma(_color, 1.0 / 2.2);
	float _mask = finish_mask(_card, finish_mask_mode, finish_mask_texture, finish_mask_rect, finish_mask_softness, finish_mask_inverted);
	vec4 _finished = finish_host_gamma(finish_masked(_card.color, finish(_card, _art), _mask), 2.2);
	return vec4(_finished.rgb, clamp(_finished.a, 0.0, 1.0));
}
