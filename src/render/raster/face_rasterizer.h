#pragma once

#include "render/raster/face_layer.h"
#include "render/raster/layer_parents.h"
#include "render/raster/visibility_overrides.h"

namespace tiltcard::render {

// Draws one side of a card into atlas regions: its texture, its own drawing and its descendants, in one FaceLayer
// for each layer of their plan.
class FaceRasterizer {
public:
	struct UpdateResult : FaceLayer::UpdateResult {
		bool was_rebuilt = false; // The caller must apply get_parent_assignments().
		bool is_refused = false;  // The face is optional, and a cache would be inexact or redrawn in every frame.
	};

	FaceRasterizer(const scene::CardState& card, const RasterServices& services) : card(card), services(services) {}

	// Call it when a descendant is added, removed or moved, or when the side changes. update() must not poll before.
	void invalidate_structure() { is_structure_stale = true; }
	// Reads the state that changes only when the card redraws.
	void set_content(const scene::CardTexture& texture, bool has_own_drawing);
	UpdateResult update(RasterContext context, Side side);

	// Whether more frames are needed, to match the pixel grid after the card has stopped moving.
	bool is_settling() const { return still_frame_count < settle_frame_count; }
	// False while it is updated manually.
	bool is_polled() const { return !was_manual; }
	// In draw order.
	std::span<const std::unique_ptr<FaceLayer>> get_layers() const { return layers; }
	// Returns the layer that gives the card its shadow, edge and glow, or null.
	const FaceLayer* find_body_layer() const;
	int get_light_mask() const { return own.inherited.light_mask; }
	bool is_pixel_art() const { return has_pixel_art; }
	std::span<const LayerParents::Assignment> get_parent_assignments() const { return parents.get_assignments(); }
	// Whether the card's own canvas item masks the children.
	bool has_scripted_mask() const { return own.is_scripted_mask(); }
	// The parent for the card's own canvas item, if a script draws on that.
	binding::Rid get_own_drawing_parent() const { return own_drawing_parent; }

private:
	static constexpr int settle_frame_count = 3;

	// What the card itself draws, and passes to its children.
	struct OwnState {
		scene::CardTexture texture;
		Rect rect;
		InheritedDrawState inherited;
		std::optional<MaterialTraits> material;
		bool has_drawing = false;

		bool is_mask() const {
			return (texture || has_drawing) && !inherited.sorts_by_y &&
			       inherited.clip_children != binding::CanvasItem::ClipChildrenMode::disabled;
		}
		// The mask is then the node's own canvas item, and not the root item of a layer.
		bool is_scripted_mask() const { return is_mask() && !texture; }
		bool operator==(const OwnState&) const = default;
	};

	// Returns whether the card's own state or texture has changed.
	bool poll_own_state(bool is_polled);
	void measure_items(const ViewportSettings& settings);
	void rebuild_layers();
	void update_roots();
	LayerContent get_own_content(const ViewportSettings& settings) const;
	void update_contents(RasterContext& context);
	void update_masks();
	bool can_replace_native_drawing(const RasterContext& context);
	void track_screen_transform(RasterContext& context);

	const scene::CardState& card;
	const RasterServices& services;
	std::vector<std::unique_ptr<FaceLayer>> layers; // Those of `plan`, and then one for the focus style, if shown.
	std::unique_ptr<SubtreeTracker> tracker;        // Set by the first update().
	OwnState own;
	OwnState pending_own; // As last read.
	TextureTracker texture_tracker;
	LayerPlan plan;
	LayerParents parents;
	VisibilityOverrides lit_nodes;
	std::vector<std::shared_ptr<NodeMask>> node_masks;
	binding::OwnedRid own_drawing_parent;
	std::optional<Affine> last_to_screen;
	std::uint32_t atlas_revision = 0;
	int still_frame_count = settle_frame_count;
	bool is_structure_stale = true;
	bool shows_viewport = false;
	bool has_pixel_art = false;
	bool was_optional = false;
	bool could_rotate_region = false;
	bool was_manual = false;
	std::optional<bool> has_static_content; // Until the content next changes.
};

} // namespace tiltcard::render
