#include "core/homography.h"

#include <utility>
#include <vector>

namespace tiltcard {

namespace {

// Doubles, because a card far from its node's origin and nearly edge-on cancels most digits.
glm::dvec3 apply_inverse(const mat3& matrix, vec2 drawn) {
	return glm::inverse(glm::dmat3(matrix)) * glm::dvec3(drawn, 1);
}

std::pair<float, float> get_min_max(const std::array<float, 4>& values) {
	return {glm::min(glm::min(values[0], values[1]), glm::min(values[2], values[3])),
	        glm::max(glm::max(values[0], values[1]), glm::max(values[2], values[3]))};
}

constexpr double max_distance = 1e6;

} // namespace

std::optional<vec2> Homography::unproject(vec2 drawn) const {
	const glm::dvec3 point = apply_inverse(matrix, drawn);
	// Written so that NaN fails too.
	if (!(glm::length(glm::dvec2(point)) < max_distance * point.z)) {
		return std::nullopt;
	}
	return vec2(glm::dvec2(point) / point.z);
}

vec2 Homography::unproject_clamped(vec2 drawn) const {
	if (const auto point = unproject(drawn)) {
		return *point;
	}
	const glm::dvec2 direction = glm::normalize(glm::dvec2(apply_inverse(matrix, drawn)));
	return (std::isfinite(direction.x + direction.y) ? vec2(direction) : vec2(1, 0)) * static_cast<float>(max_distance);
}

vec2 Homography::get_pixel_footprint(vec2 point) const {
	const vec2 drawn = project(point);
	const mat2 steps(project(point + vec2(1, 0)) - drawn, project(point + vec2(0, 1)) - drawn);
	// The floor is for a plane seen edge-on.
	return vec2(glm::length(steps[1]), glm::length(steps[0])) / glm::max(std::abs(glm::determinant(steps)), 1e-6F);
}

bool Homography::covers(const Rect& rect, vec2 drawn) const {
	const auto point = unproject(drawn);
	return point && rect.contains(*point);
}

Rect Homography::bounds(const Rect& rect) const {
	// Written a coordinate at a time, so that the four corners share each instruction.
	const std::array<float, 4> xs{rect.position.x, rect.end().x, rect.end().x, rect.position.x};
	const std::array<float, 4> ys{rect.position.y, rect.position.y, rect.end().y, rect.end().y};
	std::array<float, 4> across{};
	std::array<float, 4> down{};
	for (std::size_t corner = 0; corner < 4; ++corner) {
		const vec3 drawn = matrix[0] * xs[corner] + matrix[1] * ys[corner] + matrix[2];
		const float depth = drawn.z > min_depth ? drawn.z : min_depth;
		across[corner] = drawn.x / depth;
		down[corner] = drawn.y / depth;
	}
	const auto [left, right] = get_min_max(across);
	const auto [top, bottom] = get_min_max(down);
	return {{left, top}, {right - left, bottom - top}};
}

Rect Homography::clip_to_near_plane(const Rect& rect) const {
	const vec3 depth(matrix[0].z, matrix[1].z, matrix[2].z);
	const vec2 reach = glm::abs(vec2(depth)) * rect.size;
	const float whole_reach = reach.x + reach.y;
	const float missing = min_depth - (glm::dot(depth, vec3(rect.center(), 1)) - 0.5F * whole_reach);
	if (missing <= 0) {
		return rect;
	}
	if (missing >= whole_reach) {
		return {};
	}
	// Each axis gives up depth in proportion to how much of it that axis spans.
	const vec2 cut = rect.size * reach * (missing / glm::dot(reach, reach));
	const vec2 near_at_start = glm::step(0.0F, vec2(depth));
	return {rect.position + cut * near_at_start, glm::max(rect.size - cut, 0.0F)};
}

// Each side of the view is a half-plane of this plane, so the rectangle is clipped as a polygon by each in turn.
Rect Homography::crop_to_view(const Rect& rect, const Rect& view) const {
	const glm::dmat3 rows = glm::transpose(glm::dmat3(matrix));
	const glm::dvec2 low = view.position;
	const glm::dvec2 high = view.end();
	std::vector<glm::dvec3> polygon;
	for (const vec2 corner : rect.corners()) {
		polygon.emplace_back(corner, 1);
	}
	for (const glm::dvec3& side : {rows[0] - low.x * rows[2], high.x * rows[2] - rows[0], rows[1] - low.y * rows[2],
	                               high.y * rows[2] - rows[1]}) {
		const std::vector<glm::dvec3> input = std::exchange(polygon, {});
		for (std::size_t index = 0; index < input.size(); ++index) {
			const glm::dvec3& start = input[index];
			const glm::dvec3& end = input[(index + 1) % input.size()];
			const double start_distance = glm::dot(side, start);
			const double end_distance = glm::dot(side, end);
			if (start_distance >= 0) {
				polygon.push_back(start);
			}
			if ((start_distance >= 0) != (end_distance >= 0)) {
				polygon.push_back(glm::mix(start, end, start_distance / (start_distance - end_distance)));
			}
		}
	}
	vec2 min_point(INFINITY);
	vec2 max_point(-INFINITY);
	for (const glm::dvec3& point : polygon) {
		min_point = glm::min(min_point, vec2(point));
		max_point = glm::max(max_point, vec2(point));
	}
	return polygon.empty() ? Rect() : Rect::between(min_point, max_point);
}

} // namespace tiltcard
