// A diffraction grating. It splits the lamp into thin spectra, order after order on both sides of
// the highlight. The foil is ruled in strips, and each throws its spectrum a little aside.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_space.gdshaderinc"

uniform float bands : hint_range(1.0, 12.0) = 6.0;
uniform float angle_degrees : hint_range(-180.0, 180.0) = 52.0;
uniform float streaks : hint_range(0.0, 1.0) = 0.5;

// The grating equation: wavelength grows with the distance from the mirror image, so each order
// runs from violet out to red, with a dark gap before the next.
vec3 diffracted(float order) {
	float wavelength = fract(order);
	return finish_spectrum(0.86 - 0.98 * wavelength) * 4.0 * wavelength * (1.0 - wavelength);
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 axis = finish_heading(angle_degrees);
	vec2 offset = finish_along(finish_from_lamp(card), axis);
	float strip = finish_point(card).x + card.seed;
	float fine = (finish_streaks(strip * 240.0, 0) - 0.5) * finish_detail(120.0, finish_pixel(card));
	float broad = finish_wave(strip * 9.0) - finish_wave(strip * 3.7);
	float across = offset.x + 0.22 * offset.y * offset.y + streaks * (0.03 * fine + 0.009 * broad);
	float near_lamp = finish_spot(offset * vec2(1.9, 0.85));
	vec3 reflected = diffracted(abs(across) * bands) * (0.08 + 0.9 * near_lamp) * (1.0 + 0.5 * streaks * fine);
	reflected += (0.08 + 0.6 * finish_bell(across * bands * 4.5)) * near_lamp;
	return finish_apply(card, finish_under_ink(card.color.rgb, reflected, 0.25));
}
