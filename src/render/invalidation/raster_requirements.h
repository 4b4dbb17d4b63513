#pragma once

#include "core/shader_text.h"

#include <algorithm>
#include <optional>

namespace tiltcard::render {

// What a set of nodes requires of the atlas region that they are drawn in.
struct RasterRequirements {
	float screen_margin = 0;      // How far they draw past their bounds, in the screen's pixels.
	bool is_live = false;         // They can change undetected, so they are drawn in every frame.
	bool is_unbounded = false;    // Their bounds are an estimate.
	bool is_interpolated = false; // After a move, they keep moving until the next physics tick.
	bool is_overbright = false;   // A modulate exceeds 1.
	bool is_pixel_art = false;
	bool has_shader = false;
	bool uses_world_space = false;
	bool uses_back_buffer = false;
	bool reads_backdrop = false;
	bool reads_screen_position = false;
	bool shows_viewport = false;

	// A material's properties and uniforms change with no signal.
	static RasterRequirements from_material(const std::optional<MaterialTraits>& material) {
		if (!material) {
			return {};
		}
		return {.is_live = true,
		        .is_unbounded = material->moves_vertices,
		        .has_shader = material->is_shader,
		        .uses_world_space = material->reads_world_position,
		        .uses_back_buffer = material->reads_backdrop,
		        .reads_backdrop = material->reads_backdrop,
		        .reads_screen_position = material->reads_screen_position,
		        .shows_viewport = material->is_shader};
	}

	void merge(const RasterRequirements& other) {
		screen_margin = std::max(screen_margin, other.screen_margin);
		using Self = RasterRequirements;
		for (bool Self::* const flag :
		     {&Self::is_live, &Self::is_unbounded, &Self::is_interpolated, &Self::is_overbright, &Self::is_pixel_art,
		      &Self::has_shader, &Self::uses_world_space, &Self::uses_back_buffer, &Self::reads_backdrop,
		      &Self::reads_screen_position, &Self::shows_viewport}) {
			this->*flag = this->*flag || other.*flag;
		}
	}
};

} // namespace tiltcard::render
