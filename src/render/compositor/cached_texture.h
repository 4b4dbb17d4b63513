#pragma once

#include "render/compositor/render_context.h"

namespace tiltcard::render {

// The texture of a card with no children, copied into the atlas. Different textures then share a draw call, and one
// that is far larger than its card is filtered once.
class CachedTexture {
public:
	struct Source {
		scene::CardTexture texture;
		scene::TextureRegion region;
		binding::TextureFilter filter{}; // Never `parent_node`.
		binding::TextureRepeat repeat{};
		int quad_flags = 0; // Those of a quad that samples `region`.

		bool operator==(const Source&) const = default;
	};

	// Whether a quad would need several taps for each pixel of `region`.
	static bool is_oversized(const scene::TextureRegion& region, int quad_flags, const Affine& to_screen);

	explicit CachedTexture(Source source) : source(std::move(source)) {}

	// Call it once a frame. After CacheResult::refused, the object must be destroyed.
	CacheResult update(RasterContext frame, RenderContext& context);

	const Source& get_source() const { return source; }
	// Its target is in the card's pixels.
	const scene::TextureRegion& get_region() const { return cached_region; }
	// Whether the region has the texels of the source, and must be filtered as that would be.
	bool is_copy() const { return layout == Layout::copy; }

private:
	enum class Layout : std::uint8_t {
		native,     // On the screen's pixels, as the engine draws it.
		pixel_grid, // On the screen's pixels, as the card shader draws it.
		reduced,    // Filtered to a little over its size on screen.
		copy,
	};

	// What the layout and the grid depend on, besides the card's transform.
	struct Usage {
		float magnification = 0;
		bool is_flat = false;
		bool can_rotate_region = false;
		bool is_optional = false;

		bool operator==(const Usage&) const = default;
	};

	Layout choose_layout(const RasterContext& frame) const;
	// Returns nothing if the current region can be kept.
	std::optional<TexelGrid> choose_grid(const RasterContext& frame, Layout new_layout) const;
	RegionContent create_content(const TexelGrid& grid, ViewportAtlas& atlas, ShaderLibrary& shaders) const;
	bool is_on_pixel_grid() const { return layout == Layout::native || layout == Layout::pixel_grid; }

	Source source;
	std::shared_ptr<SharedRegion> region;
	scene::TextureRegion cached_region;
	Affine last_to_screen;
	Usage last_usage;
	std::uint32_t region_revision = 0;
	Layout layout{};
};

} // namespace tiltcard::render
