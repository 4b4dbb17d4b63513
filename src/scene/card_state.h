#pragma once

#include "core/dirty_flags.h"
#include "core/intrusive_set.h"
#include "core/motion_step_cache.h"
#include "scene/card_appearance.h"
#include "scene/card_texture.h"
#include "scene/layer_lookup.h"

namespace tiltcard::scene {

struct CardState;
struct StageEntry;

// Cards at this depth or deeper are drawn flat.
constexpr int max_nesting_depth = 8;

enum class Lean : std::uint8_t { toward, away };
enum class PointerRange : std::uint8_t { card, window };
enum class Sensor : std::uint8_t { off, gravity, gyroscope };

// The component of a TiltMotion.
struct MotionResource : MotionStepCache {
	Revision revision = 0;
};

// The properties that determine a card's pose.
struct CardProperties {
	vec2 tilt_degrees{};
	float elevation = 0;
	float camera_distance = 2.5F;
	vec2 max_tilt{22, 16};
	bool interactive = true;
	bool ignore_time_scale = false;
	bool is_focus_forced = false; // TiltCard2D.focused.
	Lean lean = Lean::toward;
	PointerRange pointer_range = PointerRange::card;
	Sensor sensor = Sensor::off;
	FlipAxis flip_axis = FlipAxis::vertical;
	MotionResource* motion = nullptr; // The node owns the resource. Null selects the default easing.
};

// Written only by the input layer.
struct InteractionState {
	vec2 pointer{}; // From -1 to 1 across the card, while it is hovered.
	bool is_hovered = false;
	bool is_pressed = false;
	bool is_focused = false;    // The card or a Control on it has the focus, and that is shown.
	bool has_own_focus = false; // The card itself has.

	// From the last hit test.
	bool is_pick_candidate = false;
	bool accepts_pick = false;       // The result of the card's _has_point().
	bool has_picked_control = false; // The card itself, or a Control on it.
	vec2 picked_face_point{};

	// Set while an input hook is added to the node or removed, which is not a change of its children.
	bool is_changing_hooks = false;
	// For HoverTracker.
	bool ignores_still_pointer = false;
	std::uint32_t departure_epoch = 0;
	float hover_start_time = 0;
};

// What MotionSystem keeps between frames, besides the springs.
struct MotionTracking {
	std::optional<vec2> last_position;
	double last_move_time = -1; // In FrameTime::total_seconds.
	float last_move_distance = 0;
	std::uint8_t ignored_frame_count = 0;
	bool has_moved = false;
	bool tracks_transform = false;
	bool is_paused = false;
	bool is_pause_state_stale = false;
	bool is_flipped_signal_pending = false;
	bool is_returning_to_rest = false; // Set when a hover ends.
};

// Written only by the card's renderer, for the cards around it and for picking.
struct RenderOutput {
	std::uint32_t revision = 0; // Changes whenever the drawn image does.
	Rect bounds;                // In the card's pixels.
	// Equal for cards that can share a draw call. It is zero unless `bounds` holds all that the card draws.
	std::uint64_t batch_key = 0;
	bool is_rasterized = false;
	bool is_drawn_off_screen = false; // The engine draws it although no known view contains it.
};

// Written only by CardRegistry.
struct CardRelations {
	// The card whose face this one is part of.
	CardState* outer = nullptr;
	StageEntry* stage_entry = nullptr;
	binding::CanvasItem parent; // Null for a root of the canvas.
	binding::Rid canvas;
	int depth = 0; // The number of cards around this one.
	bool is_in_canvas_layer = false;
	bool is_in_scroll_container = false;
	bool may_be_drag_preview = false; // It entered the tree during a drag, under a top-level Control.
	bool may_repeat = false;          // A parallax node may draw it at other positions too.

	// The item that is reordered among its siblings while `sorted_height` is not zero.
	binding::Weak<binding::CanvasItem> elevated_item;
	float sorted_height = 0;

	SetIndex linked_index;
	SetIndex active_index;
	SetIndex elevated_index;
};

// One card as plain data: the component of a TiltCard or TiltCard2D.
struct CardState : CardProperties, CardAppearance, CardRelations {
	explicit CardState(const binding::CanvasItem& node, float default_seed)
	    : node(node), is_control(node.as<binding::Control>()), motion_state(default_seed) {
		seed = default_seed;
	}

	// Sets `flags`, and discards the cached pose.
	void mark_dirty(Dirty flags) {
		dirty.set(flags | Dirty::pose);
		cached_pose.reset();
	}

	const binding::CanvasItem node;
	const bool is_control;
	// In the tree, and visible in it.
	bool is_visible = false;
	bool is_sized_by_children = false;
	DirtyFlags dirty;
	// The flat card, in the node's pixels.
	Rect rect;
	MotionState motion_state;
	MotionTracking tracking;
	InteractionState interaction;
	SetIndex viewport_index;
	SetIndex follower_index;
	SetIndex render_index; // Here, since the motion step reads it and prefetches only a CardState.
	RenderOutput output;
	mutable std::optional<Pose> cached_pose;
	mutable std::optional<ChildSummary> cached_child_summary;
	// By side, as of the node's last redraw.
	std::array<CardTexture, 2> textures;
	std::array<binding::Rid, 2> oversampled_textures;
};

// Null unless `object` is a TiltCard or TiltCard2D.
inline CardState* get_card(const binding::Object& object) {
	return binding::find_component<CardState>(object);
}

} // namespace tiltcard::scene
