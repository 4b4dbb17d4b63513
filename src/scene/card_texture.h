#pragma once

#include "binding/engine.h"
#include "core/homography.h"
#include "core/texture_fit.h"

#include <optional>

namespace tiltcard::scene {

// A card's own texture, as it lies on the flat card.
struct CardTexture {
	binding::Ref<binding::Texture2D> texture;
	Placement placement;
	binding::Rid oversampled_texture; // Replaces a DPITexture.
	bool is_whole = false;            // All of the texture is drawn, even if its size changes with no signal.
	bool is_tiled = false;
	bool clips_filter = false;

	explicit operator bool() const { return texture && placement.target.has_area() && placement.source.has_area(); }
	bool operator==(const CardTexture&) const = default;

	// The engine oversamples only while a node draws, so call it on NOTIFICATION_DRAW. Null for other textures.
	binding::Rid find_oversampled_texture() const;
	// Draws it as a TextureRect or Sprite2D would.
	void draw(binding::Rid item) const;
};

// A rectangle of a texture that the card shader can read directly.
struct TextureRegion {
	binding::Rid texture;
	Rect target;
	Rect texels;  // With a negative size where it is flipped.
	vec2 size{1}; // Of the whole texture. It is not set for an atlas region.
	// For an atlas region that is rotated against its card: from the card's pixels to those of `target`.
	std::optional<mat2> basis;

	// Returns the plane in which `target` lies, for a plane of the card.
	Homography map_plane(const Homography& plane) const {
		return basis ? plane.after(Affine{*basis}.inverse()) : plane;
	}
	// Returns the part that is drawn inside `rect`.
	TextureRegion crop(const Rect& rect) const {
		const Rect part = target.intersection(rect);
		return {texture, part, part.relative_to(target).mapped_into(texels), size, basis};
	}
	bool operator==(const TextureRegion&) const = default;
	// Returns nothing if the texture is tiled, or draws itself.
	static std::optional<TextureRegion> create(const CardTexture& card_texture);
};

} // namespace tiltcard::scene
