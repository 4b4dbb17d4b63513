#include "input/control_pick_adapter.h"

#include "input/control_search.h"
#include "input/face_points.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

// Whether the engine's own pick could go wrong among the card's children.
bool needs_arrangement(const HitResult::Candidate& candidate) {
	const CardState& card = *candidate.card;
	const ChildSummary& children = get_child_summary(card);
	if (!children.has_any()) {
		return false;
	}
	const bool is_as_laid_out =
	    get_pose(card).is_flat() && is_drawn(card) && !candidate.is_covered && !children.has_window &&
	    !children.has_items_on(get_content_side(card) == Side::front ? Side::back : Side::front);
	const auto is_reachable = [&](const CanvasItem& child) {
		return may_be_hit(child, candidate.local) || has_scripted_pick(child);
	};
	return card.outer != nullptr ||
	       (!is_as_laid_out && ((candidate.control && candidate.control != card.node) ||
	                            card.interaction.has_picked_control || any_child_item(card.node, is_reachable)));
}

// With no Control above `node`, each Control below it is a root of the GUI, and so is a top-level one. The engine
// may pick that one between two hooks. `point` is in the pixels of `node`.
bool is_top_level_root_hit(const CanvasItem& node, vec2 point) {
	for (CanvasItem item = node; item; item = get_parent_item(item)) {
		if (item.as<Control>()) {
			return false;
		}
	}
	const vec2 canvas_point = node.get_global_transform() * point;
	const auto search = [&](this const auto& self, const Node& parent) -> bool {
		bool is_hit = false;
		for_each_child(parent, [&](const Node& child) {
			const auto item = child.as<CanvasItem>();
			is_hit = is_hit || (item && !get_parent_item(item) && may_be_hit(item, canvas_point)) || self(child);
		});
		return is_hit;
	};
	return search(node);
}

} // namespace

ControlPickAdapter::ControlPickAdapter(const HitResult& hits, Callbacks adapter_callbacks)
    : hits(hits), callbacks(std::move(adapter_callbacks)),
      sentinels({.on_enter = [this](const Node& node, vec2 point) { enter_node(node, point); },
                 .on_leave =
                     [this](const Node& node) {
	                     displacements.restore_owned_by(node);
	                     callbacks.on_miss();
                     }}) {}

void ControlPickAdapter::restore() {
	displacements.restore_all();
	release_nodes.clear();
}

void ControlPickAdapter::prepare_pick() {
	restore();
	plan_passed_groups();
	// Adding a node runs user code, which may change `hits`.
	std::vector<Weak<Node>> observed_nodes;
	for (const HitResult::Candidate& candidate : hits.candidates) {
		if (needs_arrangement(candidate)) {
			observed_nodes.emplace_back(candidate.card->node);
		}
	}
	for (const PassedGroup& group : passed_groups) {
		observed_nodes.insert(observed_nodes.end(), {group.parent, group.winning_child});
	}
	for (const Weak<Node>& node : observed_nodes) {
		if (node.get()) {
			sentinels.observe_entry_and_exit(node.get());
		}
	}
}

void ControlPickAdapter::plan_passed_groups() {
	passed_groups.clear();
	for (const HitResult::Competitor& competitor : hits.competitors) {
		if (!competitor.is_passed) {
			continue;
		}
		const Node parent = competitor.sibling.get_parent();
		auto group = std::ranges::find(passed_groups, Weak(parent), &PassedGroup::parent);
		if (group == passed_groups.end()) {
			Node child;
			for (const CanvasItem& winner : hits.winners) {
				for (Node node = winner; node && !child; node = node.get_parent()) {
					child = node.get_parent() == parent ? node : Node();
				}
			}
			group = passed_groups.insert(group, {.parent = parent, .winning_child = child});
		}
		group->siblings.emplace_back(competitor.sibling);
	}
}

bool ControlPickAdapter::is_passed(const CanvasItem& sibling) const {
	return std::ranges::any_of(
	    passed_groups, [&](const PassedGroup& group) { return std::ranges::contains(group.siblings, Weak(sibling)); });
}

// A Node2D is never displaced, since it may carry physics. The Controls below it are.
void ControlPickAdapter::collect_units(const Unit& root, std::vector<Unit>& units) const {
	if (!root.item.is_visible()) {
		return;
	}
	const CardState* card = get_card(root.item);
	if (root.item.as<Control>() || (card != nullptr && hits.find_candidate(card) != nullptr)) {
		units.push_back(root);
		return;
	}
	const Affine to_local = root.item.get_transform().inverse();
	const auto to_local_point = [&](vec2 point) { return to_local * point; };
	if (std::isnormal(glm::determinant(to_local.basis))) {
		for_each_child_item(root.item, [&](const CanvasItem& child) {
			collect_units({child, to_local * root.engine_point,
			               is_passed(child) ? std::nullopt : root.face_point.transform(to_local_point)},
			              units);
		});
	}
}

void ControlPickAdapter::enter_node(const Node& node, vec2 engine_point) {
	if (std::ranges::contains(release_nodes, node)) {
		restore();
		// Below a Node2D, each Control may be a root of the GUI, for which the engine reads the canvas transform again.
		if (node.as<Control>()) {
			callbacks.on_shifted_entry();
		}
	}
	if (const CardState* card = get_card(node)) {
		if (const HitResult::Candidate* candidate = hits.find_candidate(card)) {
			arrange_face(*candidate, engine_point);
		}
	} else if (const auto group = std::ranges::find(passed_groups, Weak(node), &PassedGroup::parent);
	           group != passed_groups.end()) {
		exclude_passed_siblings(*group, engine_point);
	}
}

// `candidate` is a copy, since user code may change `hits`.
void ControlPickAdapter::arrange_face(HitResult::Candidate candidate, vec2 engine_point) {
	const CardState& card = *candidate.card;
	const CanvasItem node = card.node;
	if (!card.is_control && is_top_level_root_hit(node, engine_point)) {
		return;
	}
	// The prediction may call scripts, so it is skipped unless the hit test found something here.
	const bool is_hit = card.interaction.has_picked_control && displacements.empty();
	std::vector<Unit> units;
	for_each_child_item(node, [&](const CanvasItem& child) {
		const bool may_win = is_hit && !is_passed(child);
		collect_units({child, engine_point,
		               may_win ? unproject_to_visible_layer(card, get_layer(child), candidate.local) : std::nullopt},
		              units);
	});
	// The engine tests the units from the last to the first.
	std::ranges::reverse(units);
	const auto winner = std::ranges::find_if(units, [](const Unit& unit) {
		return unit.face_point && find_control_at(unit.item, *unit.face_point, CardHandling::use_hit_test);
	});
	if (winner != units.end()) {
		sentinels.observe_entry(winner->item);
		release_nodes.push_back(winner->item);
		const vec2 offset = quantize_offset(winner->engine_point - winner->face_point.value_or(winner->engine_point));
		if (const auto control = winner->item.as<Control>(); control && offset != vec2(0)) {
			displacements.shift_control(node, control, offset);
		}
	}
	std::for_each(units.begin(), winner, [&](const Unit& unit) { exclude_unit(node, unit); });
}

void ControlPickAdapter::exclude_passed_siblings(const PassedGroup& group, vec2 engine_point) {
	const Node parent = group.parent.get();
	const Node winning_child = group.winning_child.get();
	std::vector<Unit> units;
	bool is_after_winner = !winning_child;
	for_each_child(parent, [&](const Node& child) {
		const auto item = child.as<CanvasItem>();
		// The engine tests the others while these are displaced, so their scripts must be skipped too.
		if (is_after_winner && item && (is_passed(item) || has_scripted_pick(item))) {
			collect_units({item, engine_point}, units);
		}
		is_after_winner = is_after_winner || child == winning_child;
	});
	// A later sibling that is drawn over the winner is hit first, with no hook to restore the others.
	const bool is_preempted = std::ranges::any_of(hits.competitors, [&](const HitResult::Competitor& competitor) {
		return !competitor.is_passed && competitor.sibling.get_parent() == parent &&
		       (!winning_child || competitor.sibling.is_greater_than(winning_child));
	});
	if (is_preempted) {
		return;
	}
	release_nodes.push_back(winning_child);
	for (const Unit& unit : units) {
		exclude_unit(parent, unit);
	}
}

// An inner TiltCard2D excludes its own Controls.
void ControlPickAdapter::exclude_unit(const Node& owner, const Unit& unit) {
	if (const auto control = unit.item.as<Control>()) {
		displacements.exclude_control(owner, control, unit.engine_point);
	}
}

} // namespace tiltcard::input
