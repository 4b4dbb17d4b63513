#include "scene/card_appearance.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::scene {

bool CardAppearance::is_fully_dissolved() const {
	return std::ranges::any_of(std::views::zip(finishes, amounts), [](const auto& entry) {
		const auto& [finish, amount] = entry;
		return amount >= 1 && finish.state != nullptr && finish.state->removes_card &&
		       finish.state->mask_mode == MaskMode::none;
	});
}

bool CardAppearance::has_animated_finish() const {
	const auto is_animated = [](const auto& entry) {
		const auto& [finish, amount] = entry;
		return amount > 0 && finish.state != nullptr && (finish.state->animated || finish.state->reads_clock);
	};
	return std::ranges::any_of(std::views::zip(finishes, amounts), is_animated) && !is_fully_dissolved();
}

} // namespace tiltcard::scene
