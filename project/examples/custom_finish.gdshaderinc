// Rings of light around the highlight, which slides as the card turns.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"

uniform vec3 tint : source_color = vec3(0.4, 0.9, 1.0);
uniform float rings : hint_range(1.0, 20.0) = 9.0;

vec4 finish(FinishInput card, sampler2D art) {
	float away = length((card.uv - card.highlight) * card.size) / card.size.y;
	float ring = pow(0.5 + 0.5 * cos(away * rings * TAU), 4.0) * (1.0 - smoothstep(0.0, 0.7, away));
	return vec4(card.color.rgb + tint * ring * 0.4 * card.amount, card.color.a);
}
