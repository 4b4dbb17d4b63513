// Where a pixel lies, for finishes. Lengths are in spans: one span is the card's longer side, so a
// pattern keeps its shape on any card and its look at any size.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"

// The card's width and height.
vec2 finish_extent(FinishInput card) {
	return card.size / max(card.size.x, card.size.y);
}

// This pixel, from the card's centre.
vec2 finish_point(FinishInput card) {
	return (card.uv - 0.5) * finish_extent(card);
}

// One screen pixel.
float finish_pixel(FinishInput card) {
	return max(card.pixel / max(card.size.x, card.size.y), 1e-6);
}

// From the lamp's mirror image to this pixel. It is also proportional to the slope that a facet
// here needs to catch the lamp. At rest the image sits up and left of the centre, as the lamp does.
vec2 finish_from_lamp(FinishInput card) {
	return (card.uv - card.highlight + vec2(0.08, 0.12)) * finish_extent(card);
}

// 0..1 across the card along the unit vector `heading`, from its first corner to its last.
float finish_sweep(FinishInput card, vec2 heading) {
	return 0.5 + dot(finish_point(card), heading) / dot(finish_extent(card), abs(heading));
}

// The unit vector at an angle, clockwise from the right, to within a thousandth. In software a true
// sine costs as much as a simple finish.
vec2 finish_heading(float turn_degrees) {
	vec2 zigzag = 4.0 * abs(fract(turn_degrees * (1.0 / 360.0) - vec2(0.0, 0.25)) - 0.5) - 1.0;
	vec2 squared = zigzag * zigzag;
	return zigzag * (1.5703 - squared * (0.6421 - 0.0718 * squared));
}

// `point` along and across the unit vector `axis`.
vec2 finish_along(vec2 point, vec2 axis) {
	return vec2(dot(point, axis), point.y * axis.x - point.x * axis.y);
}

// Like normalize(), but 0 stays 0.
vec2 finish_unit(vec2 vector) {
	return vector * inversesqrt(dot(vector, vector) + 1e-12);
}
