#pragma once

#include "render/invalidation/node_extent.h"
#include "render/invalidation/raster_requirements.h"
#include "render/invalidation/texture_tracker.h"
#include "render/invalidation/tracking_context.h"
#include "scene/card_state.h"

namespace tiltcard::render {

// Detects changes to what one node draws, and measures it. It writes nothing to the node.
class NodeTracker {
public:
	// Each value implies those before it.
	enum class Change : std::uint8_t { none, pixels, mask, structure };

	using ClipChildrenMode = binding::CanvasItem::ClipChildrenMode;

	// The state that changes pixels with no redraw. `visible`, `material` and a Control's position do have
	// signals, but a script that blocks signals around one assignment would hide those.
	struct PolledState {
		Affine placement; // For a Control only the position: any other change of its transform redraws it.
		Color modulate;
		Color self_modulate;
		binding::ObjectPointer material = nullptr;
		int z_index = 0;
		ClipChildrenMode clip_children = ClipChildrenMode::disabled;
		std::uint32_t visibility_layer = 0;
		int light_mask = 0;
		std::uint32_t inner_revision = 0;
		MaterialTraits material_traits;
		bool is_visible = false;
		bool is_z_absolute = false;
		bool uses_parent_material = false;
		bool is_behind_parent = false;
		bool sorts_by_y = false;
		bool blocks_signals = false;

		bool operator==(const PolledState&) const = default;
	};

	// Which properties can affect the face, and so are polled.
	struct PollOptions {
		bool has_z_offset = false; // A node of the face has a non-zero z index.
		bool has_material = false;

		bool operator==(const PollOptions&) const = default;
	};

	NodeTracker(const binding::CanvasItem& node, TrackingContext& context);

	// poll() needs this. The object must not move afterwards.
	void connect_signals();
	// For these two, the node must be alive. Call the second when the options have changed.
	Change poll(PollOptions options);
	void read_optional_state(PollOptions options);

	const binding::CanvasItem& get_node() const { return node; }
	bool is_visible() const { return state.is_visible; }
	bool is_top_level() const { return has_top_level_flag; }
	const PolledState& get_state() const { return state; }
	bool has_drawing() const { return class_info.shape != NodeClassInfo::Shape::nothing || is_scripted; }
	bool is_card() const { return inner_card != nullptr; }
	// Whether the engine draws its children into it.
	bool is_group() const {
		return (class_info.shape == NodeClassInfo::Shape::canvas_group || (is_mask() && has_drawing())) &&
		       !state.sorts_by_y;
	}
	// Whether lighting its image afterwards would not do. The engine lights a CanvasGroup and its children too.
	bool needs_lights() const {
		return own_textures.has_normal_map() || theme_textures.has_normal_map() ||
		       class_info.shape == NodeClassInfo::Shape::canvas_group;
	}
	// Whether the node masks its children. An inner card does that in its own face.
	bool is_mask() const { return state.clip_children != ClipChildrenMode::disabled && inner_card == nullptr; }
	const Affine& get_transform() const { return local_transform; }
	// Returns where the node draws. `fallback_margin` is added where that cannot be measured.
	Rect get_extent(float fallback_margin, bool moves_vertices) const;
	// The rectangle that clips the node and its descendants, if any.
	const std::optional<Rect>& get_clip() const { return clip_rect; }
	// Whether one of its fonts has LCD antialiasing, which the engine can blend only over opaque pixels.
	bool has_lcd_font();
	// Its material is left out, since it may use another node's.
	RasterRequirements get_requirements() const;
	// The filter of its textures, or nothing if it has none.
	std::optional<binding::TextureFilter> get_filter() const {
		return own_textures.has_any() ? std::optional(filter) : std::nullopt;
	}

private:
	PolledState read_polled_state(PollOptions options) const;
	void inspect_theme();
	void inspect_drawing();

	binding::CanvasItem node;
	TrackingContext& context;
	const NodeClassInfo& class_info;
	const scene::CardState* inner_card;
	bool has_children;
	bool has_top_level_flag;
	PolledState state;
	bool was_redrawn = false;
	bool was_themed = false;
	TextureTracker own_textures;
	TextureTracker theme_textures;

	Affine local_transform;
	Affine visual_offset;
	NodeExtent measured_extent;
	std::optional<Rect> clip_rect;
	float theme_margin = 0;
	vec2 max_icon_size{};
	vec2 themed_size{};
	float group_margin = 0;
	std::optional<bool> cached_has_lcd_font; // Until it next redraws.
	bool is_scripted = false;
	bool is_interpolated = false;
	bool has_scripted_style = false;
	binding::TextureFilter filter{};
	std::array<binding::Connection, 2> connections;
};

} // namespace tiltcard::render
