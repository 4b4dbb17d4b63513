#pragma once

#include "core/interpolation_bounds.h"
#include "core/layer_plan.h"
#include "render/invalidation/raster_requirements.h"
#include "render/raster/instance_uniforms.h"
#include "render/raster/raster_context.h"

namespace tiltcard::render {

// What a card passes to its children, and so to the item that replaces it as their parent in a region.
struct InheritedDrawState {
	Color self_modulate = Color::white();
	binding::Rid material;
	std::optional<Rect> clip;
	binding::CanvasItem::ClipChildrenMode clip_children{};
	binding::TextureRepeat repeat{};
	binding::TextureFilter filter{};
	int light_mask = 1;
	bool sorts_by_y = false;

	bool operator==(const InheritedDrawState&) const = default;
};

// What the items of one layer amount to.
struct LayerContent {
	LayerKey key;
	Rect bounds;
	RasterRequirements requirements;
};

// One layer of a LayerPlan, and the atlas region that it is drawn in.
class FaceLayer {
public:
	struct UpdateResult {
		bool was_redrawn = false;
		bool has_quad_changed = false;
	};

	explicit FaceLayer(const RasterServices& services) : services(services) {}

	// The caller parents the items to get_root_item(). The plane of the key must outlive the next call.
	void set_content(const LayerContent& new_content, bool has_changed);
	// Replaces what the root item draws. `texture` may be empty.
	void set_root(const scene::CardTexture& texture, const InheritedDrawState& state);
	// Allocates the region and marks it dirty, as needed.
	UpdateResult update(const RasterContext& context, bool may_be_live);

	const LayerContent& get_content() const { return content; }
	binding::Rid get_root_item() const { return region.get_root_item(); }
	// Its texture is null if the layer draws nothing.
	scene::TextureRegion get_texture_region() const { return region.get_texture_region(); }
	// The same, less any spare margin.
	scene::TextureRegion get_content_region() const {
		const scene::TextureRegion whole = get_texture_region();
		return has_spare_margin ? whole.crop(Affine::from_basis(whole.basis) * content.bounds) : whole;
	}
	// Whether the region extends past the bounds of the content, in case those are too small.
	bool is_sparse() const { return has_spare_margin; }
	// The part of the quad's modulate that the region already holds, and which the quad must divide out.
	Color get_baked_modulate() const { return baked_modulate.inherited * baked_modulate.canvas; }

private:
	struct BakedModulate {
		Color inherited = Color::white(); // From the card and its ancestors.
		Color canvas = Color::white();    // From a CanvasModulate.

		bool operator==(const BakedModulate&) const = default;
	};

	// The part of the face that the region is to hold. The rectangles have been transformed by `basis`.
	struct Coverage {
		Rect required;
		Rect padded;
		std::optional<mat2> basis;
		bool is_cropped = false;
	};

	BakedModulate compute_baked_modulate(const RasterContext& context) const;
	// Returns whether the region was allocated, moved or freed.
	bool fit_region(const RasterContext& context);
	// Whether each texel must lie where its pixel does on the screen.
	bool is_screen_aligned() const;
	bool should_rotate_region(const RasterContext& context) const;
	Coverage measure_coverage(const RasterContext& context) const;
	RegionPlacement choose_placement(const RasterContext& context, const TexelGrid& grid,
	                                 const Affine& to_screen) const;
	void redraw(const RasterContext& context);

	const RasterServices& services;
	LayerContent content;
	AtlasRegion region;
	ChildMask root_mask;
	InstanceUniforms instance_uniforms;
	InterpolationBounds interpolation;
	BakedModulate baked_modulate;
	bool has_root_material = false;
	bool has_spare_margin = false;
	bool depends_on_view = false; // The region must be fitted again whenever the card or its pose moves.
	bool is_stale = true;
};

} // namespace tiltcard::render
