#pragma once

#include "binding/connection.h"
#include "scene/card_state.h"

namespace tiltcard::scene {

struct StageState;

// One card's membership of a stage.
struct StageEntry {
	// The inputs of a card's pose that change with no notification to the card.
	struct PoseKey {
		Affine to_stage;
		std::uint32_t stage_revision = 0;

		bool operator==(const PoseKey&) const = default;
	};

	CardState& card;
	StageState& stage;
	binding::CanvasItem parent;
	PoseKey cached_pose_key;
	PoseKey rendered_pose_key;
	std::size_t index = 0; // In StageState::entries.

	// Written by DrawOrder.
	float height = 0;
	int draw_index = 0;
	// Whether the card is drawn in the stage's order. One that is masked below the stage is not.
	bool is_proxied = false;
};

// The component of a TiltStage.
struct StageState {
	explicit StageState(const binding::CanvasItem& node) : node(node) {}

	const binding::CanvasItem node;
	vec2 tilt_degrees{};
	float camera_distance = 1.5F;
	std::optional<Camera> camera; // Empty while the stage has no size.
	std::uint32_t revision = 1;   // Changes with `camera`.

	// In tree order, unless `is_tree_order_stale`.
	std::vector<std::unique_ptr<StageEntry>> entries;
	bool is_tree_order_stale = true;
	// To `child_order_changed` of the stage and of each node between it and a card, by instance id.
	std::map<std::uint64_t, binding::Connection> reorder_connections;
	// The last child of the stage's canvas item, and the parent of its cards' proxies. Null with no entries.
	binding::OwnedRid proxy_root;
	SetIndex registry_index;
};

} // namespace tiltcard::scene
