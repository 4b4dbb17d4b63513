#include "core/shadow_geometry.h"

#include <algorithm>

namespace tiltcard {

namespace {

// `rect`, less each part that passes `frame` by no more than `tolerance`.
Rect trim_overhang(const Rect& frame, const Rect& rect, float tolerance) {
	const Rect inside = rect.intersection(frame);
	const auto choose = [&](vec2 whole, vec2 cut) {
		return glm::mix(whole, cut, glm::lessThanEqual(glm::abs(whole - cut), vec2(tolerance)));
	};
	return inside.has_area() ? Rect::between(choose(rect.position, inside.position), choose(rect.end(), inside.end()))
	                         : rect;
}

} // namespace

ShadowGeometry ShadowGeometry::create(const Pose& pose, const Rect& body, const std::optional<mat2>& basis, vec2 offset,
                                      float blur_at_rest) {
	// A shadow softens as its card rises.
	constexpr float blur_per_height = 0.3F;
	const float blur = blur_at_rest + blur_per_height * std::max(pose.height(), 0.0F);
	const Homography plane = basis ? pose.shadow(offset).after(Affine{*basis}.inverse()) : pose.shadow(offset);
	const Rect card = basis ? Affine{*basis} * pose.card() : pose.card();
	return {
	    .plane = plane,
	    // A region's transparent border would keep the shader off its fast path. The blur hides so small an overhang.
	    .shape = trim_overhang(card, body, 2 + 0.5F * blur_at_rest),
	    // The blur lies on the table, so a thin shadow spreads and pales. Past the cap it has faded out anyway.
	    .blur = glm::min(blur * plane.get_pixel_footprint(card.center()), 4.0F * body.size)};
}

std::optional<ShadowOverlay> ShadowOverlay::create(const mat3& face, const mat3& shadow) {
	// Past this, the extended quad would shade more pixels than two quads.
	constexpr float max_margin = 0.6F;
	const mat3 to_face = glm::inverse(face) * shadow;
	bool is_in_front = true;
	const Rect extent = get_mapped_bounds({{}, vec2(1)}, [&](vec2 corner) {
		const vec3 point = to_face * vec3(corner, 1);
		is_in_front = is_in_front && point.z > 0;
		return vec2(point) / point.z;
	});
	const vec4 margins = glm::max(vec4(-extent.position, extent.end() - 1.0F), 0.0F);
	const vec2 reach = glm::max(vec2(margins.x, margins.y), vec2(margins.z, margins.w));
	// The vertex shader limits a margin that would take a corner halfway to the camera.
	const vec2 depth_slope(face[0].z, face[1].z);
	const float min_depth = face[2].z + std::min(depth_slope.x, 0.0F) + std::min(depth_slope.y, 0.0F);
	if (!(is_in_front && get_max_component(reach) < max_margin &&
	      glm::dot(reach, glm::abs(depth_slope)) < 0.4F * min_depth)) {
		return std::nullopt;
	}
	return ShadowOverlay{glm::inverse(to_face), margins};
}

} // namespace tiltcard
