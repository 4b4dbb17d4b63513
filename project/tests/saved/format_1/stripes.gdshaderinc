// A finish with a uniform of each kind that finish.tres stores.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"

uniform float width = 0.1;
uniform int count = 3;
uniform bool upright = false;
uniform vec2 shift = vec2(0.0);
uniform vec4 ink : source_color = vec4(1.0);
uniform sampler2D grain;

vec4 finish(FinishInput card, sampler2D art) {
	vec2 point = card.uv + shift;
	float stripe = step(fract((upright ? point.x : point.y) * float(count)), width);
	return mix(card.color, ink * textureLod(grain, point, 0.0), stripe * card.amount * card.color.a);
}
