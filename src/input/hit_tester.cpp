#include "input/hit_tester.h"

#include "input/control_search.h"
#include "input/face_points.h"

#include <algorithm>

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

// A hovered card also keeps the area that it would return to, so that its edge cannot flicker.
bool is_on_shape(const CardState& card, vec2 local) {
	if (card.is_control && card.node.has_script_method("_has_point"_name)) {
		return has_point(Control(card.node.get_pointer()), local);
	}
	return get_pose(card).face().covers(card.rect, local) ||
	       (card.interaction.is_hovered && (get_layout_plane(card).covers(card.rect, local) ||
	                                        get_resting_pose(card).face().covers(card.rect, local)));
}

Control find_face_control(const CardState& card, vec2 local) {
	CanvasItem found;
	for_each_child_item(card.node, [&](const CanvasItem& child) {
		if (const std::optional<vec2> flat = unproject_to_visible_layer(card, get_layer(child), local)) {
			const CanvasItem control = find_control_at(child, *flat, CardHandling::skip);
			found = control ? control : found;
		}
	});
	return found.as<Control>();
}

HitResult::Candidate test_card(CardState& card, vec2 point, vec2 local) {
	HitResult::Candidate candidate{.card = &card, .local = local};
	if (!is_drawn(card) || is_hidden_at(card.node, card.outer, point)) {
		return candidate;
	}
	const auto self = card.node.as<Control>();
	const bool takes_mouse = !self || self.get_mouse_filter_with_override() != Control::MouseFilter::ignore;
	const Control child = has_children(card) ? find_face_control(card, local) : Control();
	candidate.is_hit = (child || (takes_mouse && is_on_shape(card, local))) && !is_clipped_by_ancestor(card, local);
	candidate.control = !candidate.is_hit ? Control() : child ? child : self;
	return candidate;
}

// A cheap test, which avoids visiting the subtrees of a thousand distant siblings.
bool is_near(const CanvasItem& item, vec2 point) {
	const auto control = item.as<Control>();
	const Rect rect = control ? get_local_rect(control) : Rect();
	return !rect.has_area() || rect.grown(rect.size).contains(item.get_transform().inverse() * point);
}

} // namespace

const HitResult::Candidate* HitResult::find_candidate(const CardState* card) const {
	const auto found = std::ranges::find(candidates, card, &Candidate::card);
	return found != candidates.end() ? &*found : nullptr;
}

void HitTester::test_point(CardSet& cards, vec2 point, bool is_dragging, HitResult& result) {
	result.candidates.clear();
	result.competitors.clear();
	result.winners.clear();
	cards.visit_all([&](CardState& card) {
		if (card.is_visible && !(is_dragging && card.may_be_drag_preview)) {
			const vec2 local = to_local_point(card, point);
			if (card.interaction.is_hovered || get_pick_bounds(card).contains(local)) {
				result.candidates.push_back(test_card(card, point, local));
			}
		}
	});
	find_competitors(result);
	find_top_card(result);
	mark_passed_competitors(result);
}

// A card is drawn as one group, so cards on different faces are in the order of those faces.
bool HitTester::is_above(const CardState& first, const CardState& second) const {
	if (is_ancestor_or_self(first, &second) || is_ancestor_or_self(second, &first)) {
		return is_ancestor_or_self(second, &first);
	}
	const CardState* own = &first;
	while (own->outer != nullptr && !is_ancestor_or_self(*own->outer, &second)) {
		own = own->outer;
	}
	const CardState* other = &second;
	while (other->outer != own->outer) {
		other = other->outer;
	}
	return order.is_above(own->node, other->node);
}

// A z index alone does not count: the engine ignores it when it picks plain Controls.
bool HitTester::is_sorted_above(const CanvasItem& first, const CanvasItem& second) const {
	return order.has_higher_index(first, second) && order.is_above(first, second);
}

// Returns a copy, since _has_point() may change the tree.
std::vector<CanvasItem> HitTester::list_plain_children(const Node& parent) {
	if (cached_tree_revision != registry.get_tree_revision()) {
		cached_tree_revision = registry.get_tree_revision();
		plain_children.clear();
	}
	const auto [entry, is_new] = plain_children.try_emplace(parent.get_pointer());
	if (is_new) {
		for_each_child(parent, [&](const Node& child) {
			if (const auto item = get_card(child) == nullptr ? child.as<CanvasItem>() : CanvasItem()) {
				entry->second.push_back(item);
			}
		});
	}
	return entry->second;
}

// The children of each parent are scanned once, however many candidates it has.
void HitTester::find_competitors(HitResult& result) {
	std::vector<Node> scanned_parents;
	for (const HitResult::Candidate& candidate : result.candidates) {
		const CardState& card = *candidate.card;
		const CanvasItem limit = card.outer != nullptr ? card.outer->node : CanvasItem();
		vec2 point = candidate.local;
		bool is_reordered = false;
		for (CanvasItem branch = card.node; branch && branch != limit; branch = get_parent_item(branch)) {
			point = branch.get_transform() * point;
			is_reordered = is_reordered || order.is_reordered(branch);
			const Node parent = branch.get_parent();
			if (!is_reordered || std::ranges::contains(scanned_parents, parent)) {
				continue;
			}
			scanned_parents.push_back(parent);
			const CanvasItem parent_item = get_parent_item(branch);
			for (const CanvasItem& sibling : list_plain_children(parent)) {
				if (is_near(sibling, point) && get_parent_item(sibling) == parent_item) {
					if (const CanvasItem control = find_control_at(sibling, point, CardHandling::skip)) {
						result.competitors.push_back({sibling, control, card.outer});
					}
				}
			}
		}
	}
}

void HitTester::find_top_card(HitResult& result) const {
	result.top = nullptr;
	for (HitResult::Candidate& candidate : result.candidates) {
		CardState& card = *candidate.card;
		// The engine itself prefers a competitor that is later in the tree.
		candidate.is_covered = std::ranges::any_of(result.competitors, [&](const HitResult::Competitor& competitor) {
			const CardState* peer = &card;
			while (peer != nullptr && peer->outer != competitor.face) {
				peer = peer->outer;
			}
			return peer != nullptr && peer->node.is_greater_than(competitor.control) &&
			       !competitor.control.is_ancestor_of(peer->node) && is_sorted_above(competitor.control, peer->node);
		});
		if (candidate.is_hit && !candidate.is_covered && (result.top == nullptr || is_above(card, *result.top))) {
			result.top = &card;
		}
	}
	for (HitResult::Candidate& candidate : result.candidates) {
		candidate.is_covered =
		    candidate.is_covered || (result.top != nullptr && !is_ancestor_or_self(*candidate.card, result.top) &&
		                             is_above(*result.top, *candidate.card));
	}
}

void HitTester::mark_passed_competitors(HitResult& result) const {
	for (HitResult::Competitor& competitor : result.competitors) {
		const CardState* top = result.top;
		while (top != nullptr && top->outer != competitor.face) {
			top = top->outer;
		}
		CanvasItem winner = top != nullptr ? top->node : CanvasItem();
		for (const HitResult::Competitor& other : result.competitors) {
			const bool wins =
			    other.face == competitor.face &&
			    (!winner || (!other.control.is_ancestor_of(winner) && is_sorted_above(other.control, winner)));
			winner = wins ? other.control : winner;
		}
		competitor.is_passed = winner != competitor.sibling && !competitor.sibling.is_ancestor_of(winner) &&
		                       competitor.sibling.is_greater_than(winner) &&
		                       order.has_higher_index(winner, competitor.control);
		if (competitor.is_passed && !std::ranges::contains(result.winners, winner)) {
			result.winners.push_back(winner);
		}
	}
}

} // namespace tiltcard::input
