#pragma once

#include "scene/stage_state.h"

namespace tiltcard::scene {

// The result of walking a card's ancestors.
struct CardAncestry {
	struct Intermediate {
		binding::CanvasItem node;
		bool is_top_level = false;
	};

	static CardAncestry create(const binding::CanvasItem& card);

	CardState* outer = nullptr;
	StageState* stage = nullptr;
	bool may_repeat = false;
	bool is_in_scroll_container = false;
	bool is_below_top_level = false;
	// The nodes below the furthest stage or card that can apply. Their `top_level` changes `outer` and `stage`
	// with no notification to the card. They stay valid while the card is in the tree.
	std::vector<Intermediate> intermediates;
};

} // namespace tiltcard::scene
