#pragma once

#include "render/compositor/quad_list.h"
#include "render/compositor/shadow_mask.h"
#include "render/material/finish_stack.h"
#include "render/raster/face_rasterizer.h"
#include "scene/card_appearance.h"
#include "scene/card_texture.h"

namespace tiltcard::render {

// Computes the quads of a card in a pose.
class QuadWriter {
public:
	// `flags` are those of Quad that all of them share. One or both of `finishes` and `shadow_mask` are null.
	QuadWriter(QuadList& list, const Pose& pose, const scene::CardAppearance& appearance, int flags,
	           const FinishStack* finishes, const ShadowMask* shadow_mask);

	// Call one of these two. Each adds the shadow and the edge too.
	void add_texture(const scene::TextureRegion& region);
	void add_layers(const FaceRasterizer& face);

	const Rect& get_bounds() const { return drawn_bounds; }

private:
	using TextureRegion = scene::TextureRegion;

	struct Style {
		vec3 shading{};
		int flags = 0;
		Color color = Color::white();
		vec2 margin{}; // In the card's pixels.
		ItemStyle item;
	};

	// These are drawn under the card, so they come first. They take their shape from `body`, and their item and
	// a factor on their colour from `base`.
	// With `can_overlay`, the next quad is the body's, has no colour, and may draw a masked shadow itself.
	void add_shadow_and_edge(const TextureRegion& body, const Style& base, bool can_overlay);
	// Finishes may draw outside the content only on the body.
	void add_face(const TextureRegion& region, const Layer& layer, bool is_body, Style style);
	void add(const Homography& plane, const TextureRegion& region, const Rect& visible_rect, const Style& style);
	void add_quad(const mat3& homography, const Rect& texels, const Rect& on_card, vec2 margin, binding::Rid texture,
	              const Style& style);
	void add_shadow(const TextureRegion& body, const Style& base);
	void add_masked_shadow(binding::Rid batch_texture, Style base);
	// Returns whether the quad with `homography` can draw the masked shadow, and if so writes the record for it.
	bool overlay_masked_shadow(const mat3& homography);
	void write_shadow_record(const mat3& to_texels, vec4 margins);
	void add_edge(const TextureRegion& body, const Style& base);

	QuadList& list;
	const Pose& pose;
	const scene::CardAppearance& appearance;
	const ShadowMask* shadow_mask;
	int shared_flags;
	int record_slot = 0;
	bool is_shadow_pending = false; // The next quad is to draw it.
	float finish_reach = 0;
	vec2 highlight{};
	Rect drawn_bounds;
};

} // namespace tiltcard::render
