// The body of card_tilt.gdshader. To add a finish, include it and define TILT_FINISH first.

#include "../shaders/highlights.gdshaderinc"
#include "quad.gdshaderinc"

// The glare slides this far in UV for each degree, and is at full strength from this tilt on.
const float TILT_GLARE_TRAVEL = 0.02;
const float TILT_GLARE_FULL_DEGREES = 30.0;

/** +x brings the right edge nearer, and +y the top edge. */
uniform vec2 tilt_degrees = vec2(0.0);
/** The camera's distance, in card heights. Lower is a stronger perspective. */
uniform float tilt_depth : hint_range(0.3, 10.0) = 2.5;
/** The share of the node left empty on each side, for the nearer edge to grow into. */
uniform float tilt_margin : hint_range(0.0, 0.45) = 0.1;
/** A broad highlight, absent at rest. */
uniform float glare : hint_range(0.0, 1.0) = 0.25;

varying flat vec4 tilt_turn; // From tilt_turn_of().

#ifdef TILT_FINISH
#include "finish_host.gdshaderinc"
#endif

void vertex() {
	vec2 _corner = tilt_corner(VERTEX_ID);
	tilt_drawn = vec4(VERTEX, UV / TEXTURE_PIXEL_SIZE);
	VERTEX = tilt_card_vertex(VERTEX, _corner);
	tilt_moved = vec4(VERTEX, _corner);
	tilt_modulate = COLOR;
	tilt_turn = tilt_turn_of(radians(tilt_finite(tilt_degrees)));
}

void fragment() {
	TiltQuad _quad = tilt_quad(tilt_drawn, tilt_moved);
	vec2 _degrees = tilt_finite(tilt_degrees);
	// The floors keep the card from vanishing, and the camera from lying in it.
	vec2 _size = _quad.size * max(1.0 - 2.0 * tilt_margin, 0.05);
	float _distance = max(tilt_depth, 0.05);
	TiltHit _hit = tilt_hit(tilt_cast(_quad, _size, _size.x / _size.y, tilt_turn, _distance));
	vec4 _color = tilt_picture(TEXTURE, TEXTURE_PIXEL_SIZE, _quad, _hit);
#ifdef TILT_FINISH
	if (_hit.seen && finish_amount > 0.0) {
		FinishInput _card = finish_host_input(_quad, _hit, _size, tilt_turn, _distance, TEXTURE_PIXEL_SIZE);
		_color = finish_host_apply(_card, TEXTURE, _color);
	}
#endif
	if (_color.a > 0.0) {
		float _strength = glare * min(length(_degrees) / TILT_GLARE_FULL_DEGREES, 1.0);
		_color = tilt_lit(_color, _strength * tilt_glare(_hit.uv - 0.5 + TILT_GLARE_TRAVEL * _degrees));
	}
	COLOR = _color * tilt_modulate;
}
