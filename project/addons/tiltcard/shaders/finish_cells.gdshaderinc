// Irregular cells about one unit wide, as crystals make when they grow from scattered seeds until they meet.

#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"

struct FinishCell {
	vec2 offset; // From the cell's seed to the point.
	vec4 random; // The cell's own numbers, 0..1.
	float border; // How far the point is from the next cell.
};

// Seeds stay near the corners of a grid, so the four around a point are enough to search.
FinishCell finish_cell(vec2 point, float seed) {
	vec4 nearest = vec4(9.0);
	vec2 runner_up = vec2(9.0);
	for (int i = 0; i < 4; i++) {
		vec2 corner = floor(point) + vec2(float(i & 1), float(i >> 1));
		vec2 offset = point - corner - 0.56 * (finish_random(corner, seed).xy - 0.5);
		float squared = dot(offset, offset);
		bool wins = squared < dot(nearest.xy, nearest.xy);
		runner_up = wins ? nearest.xy : (squared < dot(runner_up, runner_up) ? offset : runner_up);
		nearest = wins ? vec4(offset, corner) : nearest;
	}
	float border = dot(0.5 * (runner_up + nearest.xy), normalize(runner_up - nearest.xy));
	return FinishCell(nearest.xy, finish_random(nearest.zw, seed + 1.0), border);
}
