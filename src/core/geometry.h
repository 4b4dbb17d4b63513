#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/mat3x2.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cmath>
#include <optional>

namespace tiltcard {

using glm::ivec2;
using glm::mat2;
using glm::mat3;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline float get_max_component(vec2 value) {
	return glm::max(glm::abs(value.x), glm::abs(value.y));
}

struct Rect {
	vec2 position{};
	vec2 size{};

	static Rect between(vec2 low, vec2 high) { return {low, high - low}; }

	vec2 end() const { return position + size; }
	vec2 center() const { return position + 0.5F * size; }
	float area() const { return size.x * size.y; }
	bool has_area() const { return size.x > 0 && size.y > 0; }
	Rect grown(vec2 margin) const { return {position - margin, size + 2.0F * margin}; }
	Rect grown(float margin) const { return grown(vec2(margin)); }

	std::array<vec2, 4> corners() const {
		return {position, vec2(end().x, position.y), end(), vec2(position.x, end().y)};
	}

	bool contains(vec2 point) const {
		return point.x >= position.x && point.y >= position.y && point.x < end().x && point.y < end().y;
	}

	bool encloses(const Rect& other) const {
		return other.position.x >= position.x && other.position.y >= position.y && other.end().x <= end().x &&
		       other.end().y <= end().y;
	}

	Rect intersection(const Rect& other) const {
		const vec2 low = glm::max(position, other.position);
		return between(low, glm::max(low, glm::min(end(), other.end())));
	}

	// A rectangle with no area counts as nothing.
	Rect merged(const Rect& other) const {
		if (!has_area() || !other.has_area()) {
			return other.has_area() ? other : *this;
		}
		return between(glm::min(position, other.position), glm::max(end(), other.end()));
	}

	// This rectangle in units where `frame` runs from 0 to 1, and the way back.
	Rect relative_to(const Rect& frame) const { return {(position - frame.position) / frame.size, size / frame.size}; }
	Rect mapped_into(const Rect& frame) const { return {frame.position + position * frame.size, size * frame.size}; }

	bool operator==(const Rect&) const = default;
};

// The smallest rectangle around the corners of `rect` once `map` has moved them.
template <class Map> Rect get_mapped_bounds(const Rect& rect, const Map& map) {
	vec2 low(INFINITY);
	vec2 high(-INFINITY);
	for (const vec2 corner : rect.corners()) {
		const vec2 moved = map(corner);
		low = glm::min(low, moved);
		high = glm::max(high, moved);
	}
	return Rect::between(low, high);
}

// A 2D affine transform.
struct Affine {
	mat2 basis{1.0F};
	vec2 origin{};

	static Affine scaled(vec2 scale, vec2 origin = {}) { return {mat2(scale.x, 0, 0, scale.y), origin}; }

	static Affine from_basis(const std::optional<mat2>& basis) { return {basis.value_or(mat2(1))}; }

	vec2 operator*(vec2 point) const { return basis * point + origin; }
	Affine operator*(const Affine& inner) const { return {basis * inner.basis, *this * inner.origin}; }
	Rect operator*(const Rect& rect) const {
		return get_mapped_bounds(rect, [this](vec2 corner) { return *this * corner; });
	}

	// Not finite where the transform flattens the plane, and no rectangle contains such points.
	Affine inverse() const {
		const mat2 inverted = glm::inverse(basis);
		return {inverted, -(inverted * origin)};
	}

	vec2 scale() const { return {glm::length(basis[0]), glm::length(basis[1])}; }
	// Whether it turns by a multiple of 90 degrees, with no skew.
	bool is_axis_aligned() const {
		constexpr float tolerance = 1e-6F;
		const auto is_along_axis = [](vec2 axis) {
			return std::abs(axis.x * axis.y) <= tolerance * glm::dot(axis, axis);
		};
		return is_along_axis(basis[0]) && is_along_axis(basis[1]);
	}
	mat3 homogeneous() const { return {vec3(basis[0], 0), vec3(basis[1], 0), vec3(origin, 1)}; }

	bool operator==(const Affine&) const = default;
};

struct Color {
	float r = 0;
	float g = 0;
	float b = 0;
	float a = 0;

	static constexpr Color white() { return {1, 1, 1, 1}; }

	vec4 channels() const { return {r, g, b, a}; }
	float get_max_channel() const { return glm::max(r, glm::max(g, b)); }
	Color operator*(const Color& other) const { return {r * other.r, g * other.g, b * other.b, a * other.a}; }
	bool operator==(const Color&) const = default;
};

} // namespace tiltcard
