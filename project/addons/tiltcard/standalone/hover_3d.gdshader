// Turns a TextureRect or Sprite2D so that the edge under the pointer sinks. It needs no margin:
// the vertices move out to make room for the nearer edge.
shader_type canvas_item;

#include "../shaders/highlights.gdshaderinc"
#include "quad.gdshaderinc"

// The card turns as a unit square, seen from this far.
const float TILT_CAMERA_DISTANCE = 2.0;
// No turn takes the card further past its rectangle than this share of its size.
const float TILT_WIDEST_OVERHANG = 0.3;
// In local pixels: more than the rounding in a measured size, and too little to see.
const float TILT_SIZE_TOLERANCE = 0.1;

// These names, spelling included, are the ones that existing scenes and scripts set.
/** The pointer, in local pixels from the card's centre. */
uniform vec2 _mousePos = vec2(0.0);
/** The turn with the pointer on an edge, in radians. */
uniform float _tilt_Scale = 0.35;
uniform bool _isSpecularLight = true;
uniform float _speularLightPower = 4.0;
uniform float _speularLightIntensity = 0.3;

varying vec4 tilt_ray; // A TiltRay's point and facing, for a card of the size that the vertices expect.

// The pointer, -1..1 across the card.
vec2 tilt_pointer(vec2 size) {
	return tilt_finite(2.0 * _mousePos / size);
}

vec4 tilt_turn_toward(vec2 pointer) {
	return tilt_turn_of(tilt_finite(vec2(-pointer.x, pointer.y) * _tilt_Scale));
}

// With `card_rect`, a vertex goes to its corner of the turned card, and a little past it to hold the
// smooth edge. `pixel` is a screen pixel.
vec2 tilt_turned_vertex(vec2 corner, vec4 turn, vec2 pixel) {
	vec2 size = abs(card_rect.zw);
	vec2 outward = (2.0 * corner - 1.0) * sign(card_rect.zw);
	// A steep card is too thin a quad to measure, so it gets a rectangle that holds any turn.
	vec2 place = outward * (0.5 + TILT_WIDEST_OVERHANG + pixel / size);
	if (min(turn.z, turn.w) > 0.7) {
		vec2 point = outward * (0.5 + min(2.0 * pixel / size, vec2(0.5)));
		float depth = 1.0 + (point.y * turn.y * turn.z - point.x * turn.x) / TILT_CAMERA_DISTANCE;
		place = vec2(point.x * turn.z + point.y * turn.x * turn.y, point.y * turn.w) / depth;
	}
	return card_rect.xy + 0.5 * card_rect.zw + place * size;
}

// With no script a vertex knows only itself, so it allows for the steepest turn of a likely size.
vec2 tilt_guessed_vertex(vec2 point, vec2 corner, vec2 texture_size, vec2 pixel) {
	if (_mousePos == vec2(0.0)) {
		return point;
	}
	// Away from the origin it is half a card from it or a whole one, which bounds a frame of a large sheet.
	vec2 size = clamp(texture_size, abs(point), 2.0 * abs(point));
	// On an axis that tells nothing, the texture is taken to be stretched as it is on the other.
	vec2 stretch = max(size.yx / texture_size.yx, vec2(1.0));
	size = mix(size, texture_size * stretch, equal(point, vec2(0.0)));
	// A pointer beyond that size shows the card to be larger, or turned further.
	vec2 pointer = abs(tilt_pointer(size));
	float steepest = abs(tilt_finite(vec2(_tilt_Scale)).x) * max(0.6 * (pointer.x + pointer.y), 1.0);
	// The card passes its rectangle by at most a quarter of its size for each radian.
	vec2 room = min(0.25 * steepest, 0.5) * size + pixel;
	// On the wrong side of the origin it may be flipped or only offset. Staying put suits both.
	vec2 is_certain = vec2(equal(greaterThan(point, vec2(0.0)), greaterThan(corner, vec2(0.5))));
	return point + (2.0 * corner - 1.0) * is_certain * room;
}

void vertex() {
	vec2 corner = tilt_corner(VERTEX_ID);
	mat4 to_screen = CANVAS_MATRIX * MODEL_MATRIX;
	vec2 pixel = 1.0 / max(vec2(length(to_screen[0].xy), length(to_screen[1].xy)), vec2(1e-4));
	tilt_drawn = vec4(VERTEX, UV / TEXTURE_PIXEL_SIZE);
	// With no script, the likeliest card is the texture at its own size.
	vec2 texture_size = 1.0 / TEXTURE_PIXEL_SIZE;
	vec4 card = tilt_has_card_rect() ? card_rect : vec4(VERTEX - corner * texture_size, texture_size);
	vec4 turn = tilt_turn_toward(tilt_pointer(abs(card.zw)));
	VERTEX = tilt_has_card_rect() ? tilt_turned_vertex(corner, turn, pixel) : tilt_guessed_vertex(VERTEX, corner, texture_size, pixel);
	vec3 point = vec3((VERTEX - card.xy - 0.5 * card.zw) / abs(card.zw), 1.0);
	tilt_ray = vec4(point * tilt_unprojection(1.0, turn, TILT_CAMERA_DISTANCE), abs(turn.z * turn.w));
	tilt_moved = vec4(VERTEX, corner);
	tilt_modulate = COLOR;
}

// The default power needs no pow(), which is slow in software.
float tilt_spot(vec2 offset) {
	if (_speularLightPower != 4.0) {
		return tilt_specular(offset, _speularLightPower);
	}
	float nearness = max(1.0 - length(offset), 0.0);
	return (nearness * nearness) * (nearness * nearness);
}

void fragment() {
	TiltQuad quad = tilt_quad(tilt_drawn, tilt_moved);
	vec2 pointer = tilt_pointer(quad.size);
	TiltRay ray = TiltRay(tilt_ray.xyz, dFdx(tilt_ray.xyz), dFdy(tilt_ray.xyz), tilt_ray.w);
	// Where the vertices expected another size, the pixel casts its own ray.
	vec2 surprise = quad.picture.zw - 1.0 / TEXTURE_PIXEL_SIZE;
	if (!tilt_has_card_rect() && abs(surprise.x) + abs(surprise.y) > TILT_SIZE_TOLERANCE) {
		ray = tilt_cast(quad, quad.size, 1.0, tilt_turn_toward(pointer), TILT_CAMERA_DISTANCE);
	}
	TiltHit hit = tilt_hit(ray);
	vec4 color = tilt_picture(TEXTURE, TEXTURE_PIXEL_SIZE, quad, hit);
	if (_isSpecularLight && color.a > 0.0) {
		color = tilt_lit(color, tilt_spot(hit.uv - 0.5 + 0.5 * pointer) * _speularLightIntensity);
	}
	COLOR = color * tilt_modulate;
}
