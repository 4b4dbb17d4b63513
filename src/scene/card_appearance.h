#pragma once

#include "scene/finish_state.h"

namespace tiltcard::scene {

enum class FaceUpdate : std::uint8_t { automatic, always, manual };

// The state of a card that only rendering reads.
struct CardAppearance {
	float glare = 0.25F;
	float specular = 0;
	float specular_power = 4;
	bool shadow_enabled = false;
	bool uses_bicubic_filter = false; // Set while the card is hovered or focused.
	bool shows_focus = false;         // Set while the card itself has a focus that is shown.
	FaceUpdate face_update = FaceUpdate::automatic;
	float thickness = 0;
	float seed = 0;
	double clock = 0;
	FinishList finishes;
	std::array<float, FinishRecord::max_finish_count> amounts{1, 1, 1, 1, 1, 1, 1, 1};
	Color shadow_color{0, 0, 0, 0.45F};
	vec2 shadow_offset{0, 5};
	float shadow_blur = 10;
	Color edge_color{0.85F, 0.82F, 0.75F, 1};
	float face_margin = 0;
	// Null unless the node has the focus.
	binding::Ref<binding::StyleBox> focus_style;

	bool has_focus_indicator() const { return shows_focus && focus_style; }
	bool has_shadow_or_edge() const { return shadow_enabled || thickness > 0; }
	// Whether an unmasked finish has removed the whole card.
	bool is_fully_dissolved() const;
	bool has_animated_finish() const;
};

} // namespace tiltcard::scene
