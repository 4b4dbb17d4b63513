#pragma once

#include "core/geometry.h"

#include <cstdint>

namespace tiltcard {

// These two have the values and meanings of TextureRect's.
enum class Stretch : std::uint8_t { scale, tile, keep, keep_centered, keep_aspect, keep_aspect_centered, cover };
enum class Expand : std::uint8_t {
	keep_size,
	ignore_size,
	fit_width,
	fit_width_proportional,
	fit_height,
	fit_height_proportional
};

// A part of a texture, in texels, and where it is drawn.
struct Placement {
	Rect target;
	Rect source;
	glm::bvec2 flipped{false};

	// The source with a negative size on each flipped axis, so that it runs as the target does.
	Rect get_directed_source() const;
	// The same placement as part of the atlas that holds it at `region`, with `margin` left clear before it.
	Placement in_atlas(const Rect& region, vec2 margin) const;

	bool operator==(const Placement&) const = default;
};

Placement fit_texture(vec2 texture_size, vec2 box, Stretch stretch);
vec2 get_minimum_size(vec2 texture_size, vec2 box, Expand expand);

} // namespace tiltcard
