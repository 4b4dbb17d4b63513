#pragma once

// The records and constants that C++ shares with the shaders. tests/generate_quad_layout.cpp writes
// shaders/quad_layout.gdshaderinc from this file, and a test fails when the two differ.

#include "core/geometry.h"

#include <cstdint>

namespace tiltcard {

constexpr int quad_slots_per_row = 128;
// How far the highlight moves, in UV, for each unit of lean (the sine of the tilt).
constexpr float highlight_travel = 1.15F;
// The period of FinishRecord::loop_clock.
constexpr float finish_loop_seconds = 1024;

enum class MaskMode : std::uint8_t { none, texture, rectangle, brightness };

// One slot of the quad buffer. No member crosses a vec4 boundary.
struct Quad {
	enum Flag : std::uint16_t {
		nearest = 1,
		mipmapped = 2,
		bicubic = 4, // An atlas region is sampled with a costlier filter that does not blur it.
		snapped = 8,
		keeps_shape = 16, // Finishes may not draw outside the content's alpha.
		shadow = 32,
		edge = 64,
		pixelated = 128,      // Each pixel takes the colour of one texel.
		sparse = 256,         // Most of it is clear, and far from the card.
		linear = 512,         // An atlas region holds the texels of a texture, and is filtered as that would be.
		masked_shadow = 1024, // It has a ShadowRecord, and draws that shadow under its content.
	};

	// The columns of the homography from the unit square to the node's pixels. The margin is how far the
	// quad extends past that square.
	vec3 across{};
	float margin_x = 0;
	vec3 down{};
	float margin_y = 0;
	vec3 origin{0, 0, 1};
	float record_slot = 0; // Of its FinishRecord or ShadowRecord.
	Rect texels;
	Rect from_highlight;
	// For a face: glare, specular and specular power. For a shadow: its blur. For an edge: EdgeGeometry::eye.
	vec3 shading{};
	float flags = 0;

	bool operator==(const Quad&) const = default;
};

struct FinishRecord {
	static constexpr std::size_t max_finish_count = 8;

	vec2 lean{};
	float camera_distance = 0;
	float seed = 0;
	vec2 size{};
	float loop_clock = 0;
	std::array<float, max_finish_count> amounts{};
	float clock = 0;
};

// Locates a blurred shadow in the page of shadow masks.
struct ShadowRecord {
	// The columns of the homography from the quad's unit square to the page's texels. Each w is unused.
	vec4 across{};
	vec4 down{};
	vec4 origin{};
	Rect texels;
	// How far the quad extends past its unit square to hold the shadow: left, top, right and bottom.
	vec4 margins{};
};

static_assert(sizeof(Quad) % sizeof(vec4) == 0 && sizeof(FinishRecord) <= sizeof(Quad) &&
              sizeof(ShadowRecord) <= sizeof(Quad));

} // namespace tiltcard
