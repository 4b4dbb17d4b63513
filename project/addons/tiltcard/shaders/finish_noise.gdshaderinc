// Randomness for finishes. It is all integer arithmetic, so every GPU draws the same pattern.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"

// finish_noise() repeats after this many cells, which lets finish_drift() loop without a jump.
const int FINISH_NOISE_PERIOD = 256;
// Brings a height of the lattice to -0.5..0.5.
const float FINISH_LATTICE_SCALE = 1.0 / 4294967296.0;

// Four independent numbers, between 0 and 1 and never either, for the grid cell that holds `point`.
vec4 finish_random(vec2 point, float seed) {
	uvec2 cell = uvec2(finish_whole(point));
	uint bits = cell.x * 0x6b3d91a7u + cell.y * 0x4f72c85du + uint(finish_whole(vec2(seed * 4096.0)).x) * 0x3a95d76fu;
	// Multiplying carries low bits up and the shift folds them back down.
	bits = (bits ^ (bits >> 15u)) * 0x59e4b36bu;
	bits = (bits ^ (bits >> 14u)) * 0x71c6a4e9u;
	bits = (bits ^ (bits >> 16u)) | 0x01010101u;
	uvec4 bytes = uvec4(bits >> 24u, bits & 0xff0000u, bits & 0xff00u, bits & 0xffu);
	return vec4(ivec4(bytes)) / vec4(256.0, 16777216.0, 65536.0, 256.0);
}

// Heights at four points of a grid, over the whole range of an int. Scaling them after they are
// blended is a quarter of the work.
vec4 finish_lattice(ivec4 columns, ivec4 rows) {
	ivec4 wrap = ivec4(FINISH_NOISE_PERIOD - 1);
	uvec4 bits = (uvec4(columns & wrap) * 0x6b3d91a7u) ^ (uvec4(rows & wrap) * 0x4f72c85du);
	return vec4(ivec4(bits * bits));
}

// The heights at the corners of the cell that holds `point`, in reading order.
vec4 finish_corners(vec2 point) {
	ivec2 cell = finish_whole(point);
	return finish_lattice(cell.x + ivec4(0, 1, 0, 1), cell.y + ivec4(0, 0, 1, 1));
}

// Smooth hills about one unit wide: the slope in xy, and the height, 0..1, in z.
vec3 finish_hills(vec2 point) {
	vec4 corners = finish_corners(point);
	vec2 within = fract(point);
	vec2 ease = within * within * (3.0 - 2.0 * within);
	vec2 rows = mix(corners.xz, corners.yw, ease.x);
	vec2 columns = mix(corners.xy, corners.zw, ease.y);
	vec2 slope = vec2(columns.y - columns.x, rows.y - rows.x) * (6.0 * FINISH_LATTICE_SCALE) * within * (1.0 - within);
	return vec3(slope, mix(rows.x, rows.y, ease.y) * FINISH_LATTICE_SCALE + 0.5);
}

float finish_noise(vec2 point) {
	return finish_hills(point).z;
}

// Smooth noise along a line, 0..1, at half the cost. Each `row` is a different line.
float finish_streaks(float x, int row) {
	vec2 ends = finish_lattice(finish_whole(vec2(x)).x + ivec4(0, 1, 0, 1), ivec4(row + 1)).xy;
	float within = fract(x);
	return mix(ends.x, ends.y, within * within * (3.0 - 2.0 * within)) * FINISH_LATTICE_SCALE + 0.5;
}

// A finer copy of `point`, turned so that the grids of two layers of noise do not line up.
vec2 finish_finer(vec2 point) {
	return vec2(2.1 * point.x - 1.3 * point.y, 1.3 * point.x + 2.1 * point.y) + 7.3;
}

// Two layers of noise, 0..1.
float finish_clouds(vec2 point) {
	return 0.68 * finish_noise(point) + 0.32 * finish_noise(finish_finer(point));
}

// Add this to a point to give each card its own part of the noise.
vec2 finish_scatter(FinishInput card) {
	return card.seed * vec2(173.0, 97.0);
}

// Add this to a point to make noise flow. The speed is rounded to quarters of a cell a second.
float finish_drift(FinishInput card, float cells_per_second) {
	return finish_cycle(card, cells_per_second / float(FINISH_NOISE_PERIOD)) * float(FINISH_NOISE_PERIOD);
}
