// A line drawn around the card's silhouette. It thickens with the amount.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_silhouette.gdshaderinc"

uniform vec4 line_color : source_color = vec4(0.36, 0.9, 1.0, 1.0);
/** Both are fractions of the card's height. Keep their sum within the finish's reach. */
uniform float width : hint_range(0.0, 0.03, 0.001) = 0.011;
uniform float gap : hint_range(0.0, 0.02, 0.001) = 0.007;

vec4 finish(FinishInput card, sampler2D art) {
	if (card.color.a >= 1.0) {
		return card.color;
	}
	float pixel = max(card.pixel / card.size.y, 1e-6);
	float slack = 2.0 * min(pixel, 0.005);
	float thickness = width * card.amount;
	vec2 edge = finish_edge(card, art, slack, gap + thickness + slack);
	// With no gap the line runs on under the card's soft edge, so that no seam shows between them.
	float tucked = gap > 0.0 ? 0.0 : min(0.5 * slack, thickness);
	float covered = finish_fill(edge.x - gap + tucked, pixel) - finish_fill(edge.x - gap - thickness, pixel);
	bool found = edge.x > -slack && edge.x < gap + thickness + slack;
	return finish_over(card.color, vec4(finish_srgb(line_color.rgb), found ? line_color.a * covered * edge.y : 0.0));
}
