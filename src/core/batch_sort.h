#pragma once

#include "core/geometry.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tiltcard {

struct BatchItem {
	std::uint64_t key = 0; // Consecutive items with one key share a draw call.
	Rect bounds;
};

// Returns the indices of `items` in an order that brings equal keys together. Items that overlap keep their order, so
// the picture does not change. The time is linear in the number of items.
std::vector<int> sort_into_batches(std::span<const BatchItem> items);

} // namespace tiltcard
