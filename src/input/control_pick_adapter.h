#pragma once

#include "input/control_displacements.h"
#include "input/hit_tester.h"
#include "input/pick_sentinels.h"

namespace tiltcard::input {

// Makes the engine's own pick land on what is drawn. The engine reads a node's transform once, on entering it, so
// a Control is displaced only from when the pick enters its parent until the pick enters the Control that is hit.
// No user code runs in between.
class ControlPickAdapter {
public:
	struct Callbacks {
		// The pick has entered a Control that was shifted to be hit. Everything has been restored.
		std::function<void()> on_shifted_entry;
		// The pick has left a card's children with no hit.
		std::function<void()> on_miss;
	};

	ControlPickAdapter(const HitResult& hits, Callbacks callbacks);

	// Call it after each hit test that a pick will follow.
	void prepare_pick();
	// Undoes what a mispredicted pick has left. Normally there is nothing.
	void restore();
	// Keeps hooks on `node` for now, even if the pointer is not near it.
	void observe_node(const binding::Node& node) { sentinels.observe_entry_and_exit(node); }
	void process_frame() { sentinels.remove_unused(); }

private:
	// A Control with no Control between it and the node whose children are picked, or an inner TiltCard2D.
	struct Unit {
		binding::CanvasItem item;
		vec2 engine_point{};            // What the engine would test, in the pixels of the item's parent.
		std::optional<vec2> face_point; // What is drawn there. Empty if the item must not be hit.
	};

	// The siblings that are drawn under a winner, for one parent.
	struct PassedGroup {
		binding::Weak<binding::Node> parent;
		binding::Weak<binding::Node> winning_child; // Null if the winner is below another parent.
		std::vector<binding::Weak<binding::CanvasItem>> siblings;
	};

	void plan_passed_groups();
	bool is_passed(const binding::CanvasItem& sibling) const;
	void collect_units(const Unit& root, std::vector<Unit>& units) const;
	void enter_node(const binding::Node& node, vec2 engine_point);
	void arrange_face(HitResult::Candidate candidate, vec2 engine_point);
	void exclude_passed_siblings(const PassedGroup& group, vec2 engine_point);
	void exclude_unit(const binding::Node& owner, const Unit& unit);

	const HitResult& hits;
	Callbacks callbacks;
	ControlDisplacements displacements;
	std::vector<PassedGroup> passed_groups;
	// Entering one of these nodes ends every displacement.
	std::vector<binding::Node> release_nodes;
	PickSentinels sentinels;
};

} // namespace tiltcard::input
