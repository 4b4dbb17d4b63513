// A night sky: a few soft pools of colour, and sparse stars.
shader_type canvas_item;

float scatter(vec2 point) {
	vec2 mixed = fract(point * vec2(0.3719, 0.6131));
	mixed += dot(mixed, mixed.yx + 27.17);
	return fract(mixed.x * mixed.y);
}

float pool(vec2 uv, vec2 centre, vec2 radius) {
	vec2 offset = (uv - centre) / radius;
	float inside = max(1.0 - dot(offset, offset), 0.0);
	return inside * inside;
}

// At most one star in each cell of a grid.
float stars(vec2 point) {
	const float CELL = 56.0;
	vec2 cell = floor(point / CELL);
	vec2 star = (cell + 0.1 + 0.8 * vec2(scatter(cell), scatter(cell + 17.0))) * CELL;
	float brightness = scatter(cell + 43.0);
	return max(1.0 - distance(point, star) / 1.6, 0.0) * brightness * brightness * brightness;
}

void fragment() {
	vec3 sky = vec3(0.035, 0.028, 0.095);
	sky += vec3(0.15, 0.09, 0.29) * pool(UV, vec2(0.58, 0.5), vec2(0.75, 0.95));
	sky += vec3(0.0, 0.08, 0.11) * pool(UV, vec2(0.05, 1.0), vec2(0.6, 0.8));
	sky += vec3(0.13, 0.02, 0.06) * pool(UV, vec2(1.0, 0.1), vec2(0.5, 0.8));
	sky += vec3(0.5, 0.47, 0.6) * stars(FRAGCOORD.xy);
	// Half a level of noise hides the bands of so dark a gradient.
	COLOR = vec4(sky + (scatter(FRAGCOORD.xy) - 0.5) / 255.0, 1.0);
}
