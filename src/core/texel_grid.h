#pragma once

#include "core/geometry.h"

namespace tiltcard {

// Maps the points of a face to the texels of its atlas region.
struct TexelGrid {
	vec2 scale{}; // Texels to a pixel of the card.
	vec2 phase{}; // Where in a texel the card's origin lies.
	ivec2 first{};
	ivec2 size{};
	// If the grid is rotated against the card: from the card's pixels to those that the other members are in.
	std::optional<mat2> basis;

	// A grid over `bounds` whose texels are the screen's pixels, where `card_to_screen` is axis-aligned.
	// It is coarser by `quality`, and as far as it takes to fit in `max_side_length`.
	// With a `basis`, from choose_basis(), `bounds` has been transformed by that.
	static TexelGrid create_covering(const Rect& bounds, const Affine& card_to_screen, float quality,
	                                 int max_side_length, const std::optional<mat2>& basis = {});
	// Returns the basis of a grid whose texels are the screen's pixels, or nothing if it needs none.
	static std::optional<mat2> choose_basis(const Affine& card_to_screen) {
		return card_to_screen.is_axis_aligned() ? std::nullopt : std::optional(card_to_screen.basis);
	}
	// A grid with one texel to a pixel from the origin to `content_size`, and a border of `margin` around that.
	static TexelGrid create_unit(ivec2 content_size, ivec2 margin) {
		return {.scale = vec2(1), .first = -margin, .size = content_size + 2 * margin};
	}

	Affine to_texels() const { return Affine::scaled(scale, phase - vec2(first)) * Affine::from_basis(basis); }
	// It has been transformed by `basis`, and so must `bounds` be.
	Rect get_covered_rect() const { return {(vec2(first) - phase) / scale, vec2(size) / scale}; }

	bool encloses(const Rect& bounds) const;
	// Whether a face drawn on this grid looks the same as on `requested`, and wastes little area.
	bool matches(const TexelGrid& requested) const;
	// Whether it is close enough to keep while the card moves or zooms. `tolerance`, from 0 to 1, widens the range of
	// scales, so that cards with different values are redrawn in different frames of a zoom.
	bool is_reusable_for(const TexelGrid& requested, float tolerance) const;

	bool operator==(const TexelGrid&) const = default;
};

} // namespace tiltcard
