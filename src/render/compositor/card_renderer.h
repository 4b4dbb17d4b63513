#pragma once

#include "core/render_mode.h"
#include "render/compositor/cached_texture.h"
#include "render/compositor/card_culler.h"
#include "render/compositor/draw_target.h"
#include "render/compositor/render_context.h"
#include "render/compositor/shadow_mask.h"
#include "render/compositor/stand_in.h"
#include "render/raster/face_rasterizer.h"

#include <variant>

namespace tiltcard::render {

// Turns one card's state and dirty flags into draw commands. It runs no user code.
class CardRenderer {
public:
	explicit CardRenderer(scene::CardState& card) : card(card), target(card.node) {}

	// Call it whenever the card becomes visible or has a new parent. `new_atlas` must outlive release().
	void attach(ViewportAtlas& new_atlas);
	// Frees every rendering resource, and restores the canvas items of the node and its children.
	void release();
	// Call it on NOTIFICATION_DRAW: a Sprite2D has then drawn its texture flat, and a script has not drawn yet.
	void clear_own_item() const { target.clear_own_item(); }

	// Returns whether it must be called in the next frame too, even if no dirty flag is set.
	bool render(RenderContext& context);

private:
	// The alternatives are in the order of RenderMode.
	struct NativeState {};
	struct DirectState {
		// Setting a material, even the same one, overwrites the card shader and emits only `property_list_changed`.
		binding::Connection material_connection;
		bool was_material_set = false;
	};
	using RasterState = std::unique_ptr<FaceRasterizer>;

	// What was read of the node when its content was last dirty.
	struct Content {
		// Empty if the texture must be drawn by the engine.
		std::optional<scene::TextureRegion> region;
		binding::TextureFilter filter{};
		Side side = Side::front;
		bool has_children = false; // On `side`.
		bool has_scripted_drawing = false;
		bool has_visual_offset = false;
		bool has_material = false;
		bool uses_parent_material = false;
	};

	// What has been polled of the node since the scene last changed.
	struct PollResults {
		std::optional<Affine> to_screen;
		std::optional<bool> needs_group;
		std::optional<bool> is_in_view; // For a card with no face.
		std::optional<bool> is_brightened;
	};

	// What one call of draw() has found so far.
	struct Frame {
		RenderContext& context;
		bool is_optional = false; // The engine could draw the card itself.
		bool was_face_redrawn = false;
	};

	RenderMode get_mode() const { return static_cast<RenderMode>(mode_state.index()); }
	FaceRasterizer* get_face() const;
	bool needs_quads() const;
	Affine read_screen_transform(RenderContext& context) const;
	const Affine& get_screen_transform(RenderContext& context);
	RasterContext create_raster_context(const Frame& frame);
	binding::Rid get_placed_item() const;
	void set_stand_in(bool is_needed, CanvasTree& canvas_tree);

	void refresh_finishes(RenderContext& context);
	void draw(RenderContext& context);
	void refresh_content();
	void refresh_children(RenderContext& context);
	bool resize_to_children(RenderContext& context);

	RenderMode select_mode(Frame& frame);
	void cull(Frame& frame, RenderModeInputs& inputs);
	bool poll_material(const RenderContext& context);
	void set_mode(RenderMode mode, RenderContext& context);
	void override_child_parents(CanvasTree& canvas_tree);

	// These are in card_renderer_caches.cpp.
	bool can_use_cache(Frame& frame) const;
	bool is_texture_in_view(RenderContext& context);
	bool is_cache_due(Frame& frame);
	bool should_cache_face(Frame& frame);
	CachedTexture::Source get_texture_source() const;
	// Returns whether the card's texture is read from the atlas.
	bool update_cached_texture(Frame& frame);
	void update_shadow_mask(Frame& frame);
	void update_modulate(const RenderContext& context);
	void drop_caches();

	void update_face(Frame& frame);
	void write_quads(RenderContext& context);
	int get_texture_quad_flags() const;
	int get_quad_flags() const;
	void write_commands(RenderContext& context);
	void update_cull_bounds();

	scene::CardState& card;
	ViewportAtlas* atlas = nullptr;
	std::uint32_t atlas_revision = 0;
	FinishStack::Revisions finish_revisions;
	std::variant<NativeState, DirectState, RasterState> mode_state;
	Content content;
	QuadList quads;
	PollResults polled;
	DrawTarget target;
	std::shared_ptr<FinishStack> finishes;
	CachePolicy cache_policy;
	std::uint8_t modulate_poll_delay = 0;
	bool has_shadow_mask = false;
	std::unique_ptr<CachedTexture> cached_texture;
	std::unique_ptr<ShadowMask> shadow_mask; // It is drawn only while `has_shadow_mask`.
	OffScreenDetector off_screen_detector;
	std::unique_ptr<StandIn> stand_in;
	ContentCensus::Entry census_entry;
	DescendantList descendants;
	std::vector<CanvasTree::ParentOverride> child_overrides;
	// For a card that is sized by its children: a checksum of what its size was last measured from.
	std::size_t measured_checksum = 0;
};

} // namespace tiltcard::render
