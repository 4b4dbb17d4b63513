#include "scene/card_ancestry.h"

namespace tiltcard::scene {

using namespace binding;

CardAncestry CardAncestry::create(const CanvasItem& card) {
	CardAncestry ancestry;
	bool is_detached = card.is_set_as_top_level();
	int level = 0;
	int intermediate_count = 0;
	for (auto item = card.get_parent().as<CanvasItem>(); item; item = item.get_parent().as<CanvasItem>(), ++level) {
		CardState* outer = get_card(item);
		auto* stage = find_component<StageState>(item);
		intermediate_count = outer != nullptr || stage != nullptr ? level : intermediate_count;
		if (!is_detached) {
			ancestry.outer = outer;
			ancestry.stage = ancestry.stage != nullptr ? ancestry.stage : stage;
		}
		if (outer != nullptr) {
			ancestry.may_repeat = ancestry.may_repeat || outer->may_repeat;
			ancestry.is_in_scroll_container = ancestry.is_in_scroll_container || outer->is_in_scroll_container;
			break;
		}
		ancestry.may_repeat = ancestry.may_repeat || item.as<Parallax2D>() || item.as<ParallaxLayer>();
		ancestry.is_in_scroll_container = ancestry.is_in_scroll_container || item.as<ScrollContainer>();
		is_detached = is_detached || item.is_set_as_top_level();
	}
	ancestry.is_below_top_level = is_detached;
	for (CanvasItem item = card; std::ssize(ancestry.intermediates) < intermediate_count;) {
		item = item.get_parent().as<CanvasItem>();
		ancestry.intermediates.push_back({item, item.is_set_as_top_level()});
	}
	return ancestry;
}

} // namespace tiltcard::scene
