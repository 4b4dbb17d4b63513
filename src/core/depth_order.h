#pragma once

#include <span>
#include <vector>

namespace tiltcard {

struct Sibling {
	bool is_card = false;
	float height = 0;
};

// The order in which to draw siblings, as indices. Raised cards go just above the last card and sunken
// ones just under the first, so that what covers or underlies all the cards still does.
std::vector<int> sort_by_depth(std::span<const Sibling> siblings);

} // namespace tiltcard
