#pragma once

#include "core/shadow_geometry.h"
#include "render/compositor/render_context.h"

namespace tiltcard::render {

// A card's shadow, blurred once into a small region. The card shader then takes one tap for it.
class ShadowMask {
public:
	// The image that casts the shadow.
	struct Source {
		scene::TextureRegion region;
		binding::Ref<binding::Texture2D> texture; // Null if `region` is in the atlas.
		bool has_changed = false;                 // For a region in the atlas: it is redrawn in this frame.
	};

	// Call it once a frame. After CacheResult::refused, the shadow must be computed for each pixel.
	CacheResult update(const Source& source, const RasterContext& frame, RenderContext& context);

	const Homography& get_plane() const { return geometry.plane; }
	// Its target is on the shadow's plane, and its colours include the shadow's.
	const scene::TextureRegion& get_region() const { return mask_region; }
	// `features` are those that the card needs otherwise. The material is valid until the next call.
	binding::Rid get_material(ShaderFeatures features, ShaderLibrary& shaders);

private:
	// All that the mask is drawn from.
	struct Parameters {
		scene::TextureRegion shape;
		vec2 blur{};
		Color color;

		bool operator==(const Parameters&) const = default;
	};

	vec2 choose_blur(const scene::CardState& card, bool& needs_another_frame);
	std::shared_ptr<SharedRegion> find_region(const Source& source, ViewportAtlas& atlas, RenderContext& context) const;

	ShadowGeometry geometry;
	scene::TextureRegion body;
	Parameters parameters;
	std::shared_ptr<SharedRegion> region;
	std::shared_ptr<const ShaderLibrary::Material> material;
	scene::TextureRegion mask_region;
	std::uint32_t region_revision = 0;
	int remaining_settle_frames = 0; // While not zero, the blur may be approximate.
};

} // namespace tiltcard::render
