#pragma once

#include "scene/card_registry.h"
#include "scene/draw_order.h"

#include <unordered_map>

namespace tiltcard::input {

using CardSet = IntrusiveSet<scene::CardState, &scene::CardState::viewport_index>;

// Its pointers and handles are valid until user code next changes the scene.
struct HitResult {
	// A card that is near the point, or hovered.
	struct Candidate {
		scene::CardState* card = nullptr;
		vec2 local{}; // The point, in the card's pixels.
		// The Control on the face that is hit, or else the card itself if it is a Control and is hit.
		binding::Control control;
		bool is_hit = false;     // Whatever is drawn over it.
		bool is_covered = false; // By another card, or by a Control that a height has put over it.
	};

	// A plain Control at the point, below a sibling of an item whose draw order differs from the tree's.
	struct Competitor {
		binding::CanvasItem sibling;
		binding::CanvasItem control;
		const scene::CardState* face = nullptr; // The card that encloses it.
		// It is drawn under the winner of its face, although the engine would pick it first.
		bool is_passed = false;
	};

	// Returns null if `card` is not a candidate.
	const Candidate* find_candidate(const scene::CardState* card) const;

	std::vector<Candidate> candidates;
	std::vector<Competitor> competitors;
	// For each face that has a passed competitor: the card or Control that is drawn on top there.
	std::vector<binding::CanvasItem> winners;
	scene::CardState* top = nullptr;
};

// Finds what is drawn at a point of a viewport, in time linear in the number of cards. It changes nothing, and the
// only user code that it runs is _has_point().
class HitTester {
public:
	HitTester(const scene::DrawOrder& order, const scene::CardRegistry& registry) : order(order), registry(registry) {}

	// Cards in the engine's drag preview are ignored if `is_dragging`.
	void test_point(CardSet& cards, vec2 point, bool is_dragging, HitResult& result);

private:
	bool is_above(const scene::CardState& first, const scene::CardState& second) const;
	bool is_sorted_above(const binding::CanvasItem& first, const binding::CanvasItem& second) const;
	std::vector<binding::CanvasItem> list_plain_children(const binding::Node& parent);
	void find_competitors(HitResult& result);
	void find_top_card(HitResult& result) const;
	void mark_passed_competitors(HitResult& result) const;

	const scene::DrawOrder& order;
	const scene::CardRegistry& registry;
	// The children that are not cards, by parent, as of `cached_tree_revision`.
	std::unordered_map<binding::ObjectPointer, std::vector<binding::CanvasItem>> plain_children;
	std::uint64_t cached_tree_revision = 0;
};

} // namespace tiltcard::input
