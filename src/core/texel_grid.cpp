#include "core/texel_grid.h"

#include <algorithm>

namespace tiltcard {

namespace {

// Rounding in transforms must not cost a texel, or a redraw.
constexpr float texel_epsilon = 1.0F / 512;

} // namespace

TexelGrid TexelGrid::create_covering(const Rect& bounds, const Affine& card_to_screen, float quality,
                                     int max_side_length, const std::optional<mat2>& basis) {
	const Affine to_screen = basis ? Affine{.origin = card_to_screen.origin} : card_to_screen;
	// The floor keeps a card that is scaled to nothing drawable.
	const vec2 requested = glm::max(to_screen.scale() * quality, 1.0F / bounds.size);
	TexelGrid grid{.basis = basis};
	grid.scale = glm::min(requested, static_cast<float>(max_side_length - 3) / bounds.size);
	if (to_screen.is_axis_aligned() && grid.scale == to_screen.scale()) {
		const vec2 origin(glm::dot(to_screen.origin, glm::round(to_screen.basis[0] / grid.scale.x)),
		                  glm::dot(to_screen.origin, glm::round(to_screen.basis[1] / grid.scale.y)));
		grid.phase = glm::max(origin - glm::floor(origin + texel_epsilon), 0.0F);
	}
	// The outermost texels stay clear, so that an edge is filtered alike whatever the size of the region.
	const vec2 low = glm::floor(bounds.position * grid.scale + grid.phase - 0.5F + texel_epsilon);
	const vec2 high = glm::ceil(bounds.end() * grid.scale + grid.phase + 0.5F - texel_epsilon);
	grid.first = ivec2(low);
	grid.size = glm::clamp(ivec2(high - low), 1, max_side_length);
	return grid;
}

bool TexelGrid::encloses(const Rect& bounds) const {
	return get_covered_rect().grown((2 * texel_epsilon - 0.5F) / scale).encloses(bounds);
}

bool TexelGrid::matches(const TexelGrid& requested) const {
	const vec2 drift =
	    glm::abs(scale / requested.scale - 1.0F) * vec2(requested.size) + glm::abs(phase - requested.phase);
	return get_max_component(drift) < 4 * texel_epsilon && is_reusable_for(requested, 1);
}

bool TexelGrid::is_reusable_for(const TexelGrid& requested, float tolerance) const {
	constexpr float max_area_ratio = 2.5F;
	const float max_blur = glm::mix(1.1F, 1.2F, tolerance);
	const float max_oversampling = glm::mix(1.3F, 1.45F, tolerance);
	return basis == requested.basis && get_max_component(requested.scale / scale) < max_blur &&
	       get_max_component(scale / requested.scale) < max_oversampling &&
	       get_covered_rect().area() < max_area_ratio * requested.get_covered_rect().area();
}

} // namespace tiltcard
