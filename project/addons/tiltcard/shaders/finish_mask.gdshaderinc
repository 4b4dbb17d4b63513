// Confines a finish to a part of the card.
// Local names start with an underscore: this file follows a finish, and Godot lets no local share
// a name with an earlier uniform.

#include "finish_input.gdshaderinc"

// Rec. 709 luminance, times alpha.
float finish_mask_brightness(vec4 _color) {
	return clamp(dot(_color.rgb, vec3(0.2126, 0.7152, 0.0722)) * _color.a, 0.0, 1.0);
}

// The edge is centred on the rectangle's side, and never narrower than a screen pixel.
float finish_mask_in_rect(FinishInput _card, vec4 _rect, float _softness) {
	vec2 _depth = min(_card.uv - _rect.xy, _rect.xy + _rect.zw - _card.uv) * _card.size;
	float _edge = max(_softness * _card.size.y, _card.pixel);
	vec2 _inside = smoothstep(vec2(-0.5), vec2(0.5), _depth / _edge);
	return _inside.x * _inside.y;
}

// `_source`, a position and a size in the UV of `_picture`, is stretched over `_target`, in the card's UV.
float finish_mask_in_texture(FinishInput _card, sampler2D _picture, vec4 _target, vec4 _source) {
	vec2 _size = vec2(textureSize(_picture, 0));
	vec2 _position = (clamp(_card.uv, 0.0, 1.0) - _target.xy) / _target.zw;
	// No neighbour in an atlas is read.
	vec2 _uv = _source.xy + clamp(_position * _source.zw, 0.5 / _size, _source.zw - 0.5 / _size);
	// An explicit level, because callers branch per pixel and derivatives are undefined there.
	float _texels = _card.pixel * _size.y * _source.w / (_card.size.y * _target.w);
	vec2 _inside = step(abs(_position - 0.5), vec2(0.5001));
	return finish_mask_brightness(textureLod(_picture, _uv, log2(max(_texels, 1.0)))) * _inside.x * _inside.y;
}

// How much of the finish shows at this pixel, 0..1. `_rect` is a position and a size in the card's
// UV, and `_softness` is the width of its edge in card heights.
float finish_mask(FinishInput _card, int _mode, sampler2D _picture, vec4 _rect, float _softness, bool _inverted) {
	float _shown = 1.0;
	if (_mode == FINISH_MASK_TEXTURE) {
		_shown = finish_mask_in_texture(_card, _picture, vec4(0.0, 0.0, 1.0, 1.0), vec4(0.0, 0.0, 1.0, 1.0));
	} else if (_mode == FINISH_MASK_RECT) {
		_shown = finish_mask_in_rect(_card, _rect, _softness);
	} else if (_mode == FINISH_MASK_BRIGHTNESS) {
		_shown = finish_mask_brightness(_card.color);
	}
	return _inverted && _mode != FINISH_MASK_NONE ? 1.0 - _shown : _shown;
}

// Mixes straight-alpha colours by their alphas, so a clear pixel's hidden colour leaves no fringe.
vec4 finish_masked(vec4 _before, vec4 _after, float _mask) {
	float _alpha = mix(_before.a, _after.a, _mask);
	return vec4(mix(_before.rgb, _after.rgb, _alpha > 0.0 ? _after.a * _mask / _alpha : _mask), _alpha);
}
