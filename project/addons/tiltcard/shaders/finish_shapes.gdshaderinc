// Cheap profiles for finishes, and their antialiasing. `pixel` is in the units of the other arguments.

// A bell: 1 at 0, and exactly 0 from -1 and 1 outward.
float finish_bell(float x) {
	float rest = max(1.0 - x * x, 0.0);
	return rest * rest;
}

// The same bell, round.
float finish_spot(vec2 offset) {
	float rest = max(1.0 - dot(offset, offset), 0.0);
	return rest * rest;
}

// smoothstep() for constant bounds, with no division left to do.
float finish_ramp(float from, float to, float x) {
	float slope = 1.0 / (to - from);
	float along = clamp(x * slope - from * slope, 0.0, 1.0);
	return along * along * (3.0 - 2.0 * along);
}

// 1 at whole numbers and 0 halfway between: a cosine without the cost of one.
float finish_wave(float x) {
	float away = abs(fract(x) - 0.5);
	return away * away * (12.0 - 16.0 * away);
}

// The share of a pixel that lies in a shape, given how far inside the shape its centre is.
float finish_fill(float inside, float pixel) {
	return clamp(inside / pixel + 0.5, 0.0, 1.0);
}

// The share of a pixel that a line covers. A line thinner than the pixel dims and does not break up.
float finish_line(float offset, float half_width, float pixel) {
	return finish_fill(offset + half_width, pixel) - finish_fill(offset - half_width, pixel);
}

// How much to show of a pattern that repeats `frequency` times a unit: none at 2 pixels a repeat.
float finish_detail(float frequency, float pixel) {
	return clamp(3.0 - 6.0 * frequency * pixel, 0.0, 1.0);
}

// The four-pointed flare that a lens makes of a point of light. It ends 1 from its centre.
float finish_star(vec2 offset, float pixel) {
	vec2 away = abs(offset);
	float taper = max(1.0 - max(away.x, away.y), 0.0);
	float rays = finish_line(min(away.x, away.y), 0.1 * taper * taper, pixel) * taper;
	float halo = finish_spot(offset * 1.5);
	return rays + 0.7 * halo * halo * halo * finish_detail(0.5, pixel);
}
