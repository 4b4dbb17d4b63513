#pragma once

#include <cstdint>

namespace tiltcard {

enum class RenderMode : std::uint8_t {
	native,     // The engine draws the node and its children unchanged.
	direct,     // Quads that sample the card's texture, or a copy of it in the atlas.
	rasterized, // Quads that sample atlas regions, into which the texture and the children are drawn.
};

struct RenderModeInputs {
	bool has_area = false;
	bool needs_quads = false;        // It is posed, or has a shadow, a specular highlight or a finish.
	bool needs_group = false;        // Its children look different when they are composited as one image.
	bool is_cached = false;          // It needs neither, but is cheaper to draw from the atlas.
	bool can_sample_texture = false; // Its whole content is one texture region, with no material.
	bool is_visible = false;         // Some view may show it. Only a rasterized card is culled.
};

// Returns the cheapest mode that gives the right picture.
constexpr RenderMode select_render_mode(const RenderModeInputs& inputs) {
	if (!inputs.has_area || !(inputs.needs_quads || inputs.needs_group || inputs.is_cached)) {
		return RenderMode::native;
	}
	if (inputs.can_sample_texture) {
		return RenderMode::direct;
	}
	return inputs.is_visible ? RenderMode::rasterized : RenderMode::native;
}

} // namespace tiltcard
