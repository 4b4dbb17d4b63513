// Two pictures cut into strips under a sheet of ribbed lenses. The angle picks which strip each lens
// shows, so the second picture wipes in as the card turns to either side.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

/** Covers the card. Without one, the second picture is the card in sunset colours. */
uniform sampler2D second_picture : hint_default_transparent, filter_linear_mipmap, repeat_disable;
/** Lenses along the card's longer side. */
uniform float lenses : hint_range(20.0, 160.0) = 84.0;
/** The tilt at which the pictures trade. */
uniform float flip_degrees : hint_range(4.0, 45.0) = 11.0;

vec3 sunset(vec3 picture, float down) {
	float brightness = finish_luminance(picture);
	vec3 middle = mix(vec3(0.5, 0.16, 0.72), vec3(0.92, 0.2, 0.3), clamp(1.4 * down, 0.0, 1.0));
	vec3 shade = mix(vec3(0.07, 0.0, 0.16), middle, min(brightness * 2.0, 1.0));
	float pale = max(2.0 * brightness - 1.0, 0.0);
	return mix(shade, vec3(1.0, 0.95, 0.74), vec3(pale, pale * pale, pale * pale * pale));
}

vec3 other_picture(FinishInput card) {
	ivec2 texels = textureSize(second_picture, 0);
	if (finish_is_unset(texels, textureLod(second_picture, vec2(0.5), 0.0))) {
		return sunset(card.color.rgb, card.uv.y);
	}
	float texels_in_pixel = float(texels.y) * card.pixel / card.size.y;
	vec4 picture = textureLod(second_picture, card.uv, log2(max(texels_in_pixel, 1.0)));
	return mix(card.color.rgb, picture.rgb, picture.a);
}

vec4 finish(FinishInput card, sampler2D art) {
	float resolved = finish_detail(lenses, finish_pixel(card));
	float lens = finish_point(card).x * lenses + card.seed;
	float rib = (finish_wave(lens) - 0.5) * resolved;
	// The print is pitched for a viewer at arm's length, which cancels most of the view's spread.
	float angle = abs(mix(card.lean.x, card.view.x, 0.4) + 0.04 * (card.uv.y - 0.5)) / sin(radians(flip_degrees));
	vec3 shown = mix(card.color.rgb, other_picture(card), smoothstep(0.9, 1.1, angle + 0.22 * rib));
	// Each lens is a cylinder, which draws the lamp out into a bar across the ribs.
	vec2 from_lamp = finish_from_lamp(card);
	float on_rib = mix(0.4, finish_wave(lens + from_lamp.x), resolved);
	float glint = finish_bell(from_lamp.y * 5.0) * finish_bell(from_lamp.x * 1.2) * on_rib;
	return finish_apply(card, finish_screen(shown * (0.965 + 0.07 * rib), vec3(0.26 * glint + 0.035 * (rib + 0.5))));
}
