#include "core/depth_order.h"

#include <algorithm>
#include <ranges>

namespace tiltcard {

std::vector<int> sort_by_depth(std::span<const Sibling> siblings) {
	const auto is_card = [](const Sibling& sibling) { return sibling.is_card; };
	const auto first_card = std::ranges::find_if(siblings, is_card) - siblings.begin();
	const auto last_card = siblings.rend() - std::ranges::find_if(std::views::reverse(siblings), is_card) - 1;
	const auto get_sort_key = [&](int index) {
		const float height = siblings[index].height;
		const auto card_index = height > 0 ? last_card : first_card;
		return std::pair(height == 0 ? index : card_index, height);
	};
	auto order = std::ranges::to<std::vector<int>>(std::views::iota(0, static_cast<int>(siblings.size())));
	std::ranges::stable_sort(order, {}, get_sort_key);
	return order;
}

} // namespace tiltcard
