// Finds the card in the rectangle that a TextureRect or Sprite2D draws, and turns it.
// Local names start with an underscore: this file follows a finish, and Godot lets no local share
// a name with an earlier uniform.

#include "../shaders/sampling.gdshaderinc"

// What is nearer than this share of the camera's distance is cut, or it would fill the node.
const float TILT_NEAREST_DEPTH = 0.05;

/** Set by the script: the card in local pixels, with a negative size on a flipped axis. At zero, the card is the rectangle that the node draws. */
uniform vec4 card_rect = vec4(0.0);

varying vec4 tilt_drawn; // The vertex as the node drew it, then its texel.
varying vec4 tilt_moved; // The vertex as moved, then its corner of the quad.
varying flat vec4 tilt_modulate; // In fragment(), COLOR already holds the flat picture.

// Rectangles are a position and a size. The size is negative on a flipped axis.
struct TiltQuad {
	vec2 point; // This pixel, in local pixels.
	vec4 steps; // How far `point` moves across one screen pixel, in x and then in y.
	vec4 picture; // What the node draws, in local pixels. An atlas margin makes it less than the card.
	vec4 region; // The same, in texels.
	vec2 centre; // The card, in local pixels.
	vec2 size;
};

struct TiltRay {
	vec3 point; // (u - 0.5, v - 0.5, 1) over the depth, which is linear on the screen.
	vec3 along_x; // How far it moves across one screen pixel.
	vec3 along_y;
	float facing; // 1 for a flat card, and 0 for one seen edge-on.
};

// Where a pixel's ray meets the card.
struct TiltHit {
	vec2 uv; // 0..1 across the card, whatever its flips.
	vec2 span; // One screen pixel, in that UV.
	bool seen;
};

bool tilt_has_card_rect() {
	return card_rect.z != 0.0 && card_rect.w != 0.0;
}

// The corner of the picture that a vertex carries, in the order in which Godot emits a rectangle.
vec2 tilt_corner(int _vertex_id) {
	int _id = _vertex_id % 6;
	return vec2(_id == 2 || _id == 3 || _id == 5 ? 1.0 : 0.0, _id == 1 || _id == 2 || _id == 5 ? 1.0 : 0.0);
}

vec2 tilt_card_vertex(vec2 _vertex, vec2 _corner) {
	return tilt_has_card_rect() ? card_rect.xy + _corner * card_rect.zw : _vertex;
}

// Godot tells a shader neither a rectangle's size nor, exactly, its region. Both are linear in the
// corner, so their slopes on the screen give them back, with no help from a script.
TiltQuad tilt_quad(vec4 _drawn, vec4 _moved) {
	vec4 _moved_x = dFdx(_moved);
	vec4 _moved_y = dFdy(_moved);
	vec2 _slope = _moved_x.zw * _moved_x.zw + _moved_y.zw * _moved_y.zw;
	vec4 _extent = (dFdx(_drawn) * _moved_x.zwzw + dFdy(_drawn) * _moved_y.zwzw) / _slope.xyxy;
	vec4 _origin = _drawn - _moved.zwzw * _extent;
	vec4 _picture = vec4(_origin.xy, _extent.xy);
	vec4 _card = tilt_has_card_rect() ? card_rect : _picture;
	vec4 _steps = vec4(_moved_x.xy, _moved_y.xy);
	return TiltQuad(_moved.xy, _steps, _picture, vec4(_origin.zw, _extent.zw), _card.xy + 0.5 * _card.zw, abs(_card.zw));
}

// An angle that is not finite would spoil every pixel, so the card lies flat instead.
vec2 tilt_finite(vec2 _value) {
	return abs(_value.x) + abs(_value.y) < 1e18 ? _value : vec2(0.0);
}

// A turn is the sines of two angles, then their cosines.
vec4 tilt_turn_of(vec2 _angles) {
	return vec4(sin(_angles), cos(_angles));
}

// Undoes the projection: a point, in card sizes from the centre, times this gives the ray there.
// `_aspect` is the card's width, and `_distance` the camera's, both in card heights.
mat3 tilt_unprojection(float _aspect, vec4 _turn, float _distance) {
	// Columns of the map from (u - 0.5, v - 0.5, 1) to (x, y, 1) times the depth.
	vec3 _across = vec3(_turn.z, 0.0, -_turn.x * (_aspect / _distance));
	vec3 _down = vec3(_turn.x * _turn.y / _aspect, _turn.w, _turn.y * _turn.z / _distance);
	vec3 _middle = vec3(0.0, 0.0, 1.0);
	// Its adjugate stands in for the inverse, which a card seen edge-on does not have.
	mat3 _back = mat3(cross(_down, _middle), cross(_middle, _across), cross(_across, _down));
	return _back * (_turn.z * _turn.w < 0.0 ? -1.0 : 1.0);
}

// This pixel's ray, for a card of `_size` local pixels.
TiltRay tilt_cast(TiltQuad _quad, vec2 _size, float _aspect, vec4 _turn, float _distance) {
	mat3 _back = tilt_unprojection(_aspect, _turn, _distance);
	vec2 _per_size = 1.0 / _size;
	return TiltRay(vec3((_quad.point - _quad.centre) * _per_size, 1.0) * _back, vec3(_quad.steps.xy * _per_size, 0.0) * _back,
			vec3(_quad.steps.zw * _per_size, 0.0) * _back, abs(_turn.z * _turn.w));
}

TiltHit tilt_hit(TiltRay _ray) {
	bool _seen = _ray.point.z > 1e-6 && _ray.point.z * TILT_NEAREST_DEPTH < _ray.facing;
	float _depth = 1.0 / max(_ray.point.z, 1e-6);
	vec2 _place = _ray.point.xy * _depth;
	// Measured at the card's edge: toward the horizon the true span grows until it takes in the card.
	vec3 _on_card = vec3(clamp(_place, -0.5, 0.5), 1.0);
	return TiltHit(_place + 0.5, tilt_pixel_span(_on_card, _ray.along_x * _depth, _ray.along_y * _depth), _seen);
}

// From the card's UV to the picture's: uv * zw + xy.
vec4 tilt_picture_map(TiltQuad _quad) {
	return vec4(_quad.centre - 0.5 * _quad.size - _quad.picture.xy, _quad.size) / _quad.picture.zwzw;
}

// The node's own sampler decides filter and mipmaps; these settings are right for each of them.
TiltSource tilt_source(TiltQuad _quad, vec2 _texel_size) {
	// A quarter of a texel absorbs the rounding in the measured region.
	vec2 _first = floor(_quad.region.xy + 0.25) + 0.5;
	vec2 _last = ceil(_quad.region.xy + _quad.region.zw - 0.25) - 0.5;
	return TiltSource(_texel_size, vec4(_first, max(_first, _last)), 1.0, false, false);
}

vec4 tilt_straight(vec4 _color) {
	return vec4(_color.rgb / max(_color.a, 1e-4), _color.a);
}

// The picture at the hit, with straight alpha and a smooth edge.
vec4 tilt_picture(sampler2D _art, vec2 _texel_size, TiltQuad _quad, TiltHit _hit) {
	vec4 _map = tilt_picture_map(_quad);
	vec2 _uv = _hit.uv * _map.zw + _map.xy;
	vec2 _span = _hit.span * abs(_map.zw);
	float _coverage = _hit.seen ? tilt_coverage(_uv, _span) : 0.0;
	TiltSource _source = tilt_source(_quad, _texel_size);
	vec2 _texel = _quad.region.xy + _uv * _quad.region.zw;
	vec2 _texels = _span * _quad.region.zw;
	vec4 _color = vec4(0.0);
	if (_coverage > 0.0) {
		if (max(_texels.x, _texels.y) > TILT_SINGLE_TAP_SPAN) {
			_color = tilt_straight(tilt_sample_minified(_art, _source, _texel, _texels, 0.0));
		} else {
			_color = textureLod(_art, clamp(_texel, _source.bounds.xy, _source.bounds.zw) * _texel_size, 0.0);
		}
	}
	return vec4(_color.rgb, _color.a * _coverage);
}

// Adds white light to a straight colour. It stops at white.
vec4 tilt_lit(vec4 _color, float _light) {
	return vec4(min(_color.rgb + _light, max(_color.rgb, vec3(1.0))), _color.a);
}
