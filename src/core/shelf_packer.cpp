#include "core/shelf_packer.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tiltcard {

namespace {

// Rectangles of nearly one height then share a shelf.
int round_shelf_height(int height) {
	constexpr int step = 4;
	return (height + step - 1) / step * step;
}

} // namespace

int ShelfPacker::Shelf::find_gap(int width) const {
	if (max_gap < width) {
		return get_end();
	}
	int x = 0;
	for (const Span& span : spans) {
		if (span.x - x >= width) {
			break;
		}
		x = span.x + span.size.x;
	}
	return x;
}

void ShelfPacker::Shelf::measure_gaps() {
	max_gap = 0;
	int x = 0;
	for (const Span& span : spans) {
		max_gap = std::max(max_gap, span.x - x);
		x = span.x + span.size.x;
	}
}

std::optional<ivec2> ShelfPacker::allocate(ivec2 size) {
	if (refused_size && glm::all(glm::greaterThanEqual(size, *refused_size))) {
		return std::nullopt;
	}
	const ivec2 spanned = get_extent();
	std::optional<std::tuple<int, int, int>> least_cost;
	ivec2 corner{};
	const auto consider = [&](ivec2 at, int height) {
		const ivec2 grown = glm::max(spanned, at + ivec2(size.x, height));
		const auto cost = std::tuple(std::max(grown.x, grown.y), std::min(grown.x, grown.y), height);
		if (grown.x <= limit.x && grown.y <= limit.y && (!least_cost || cost < *least_cost)) {
			least_cost = cost;
			corner = at;
		}
	};
	for (const Shelf& shelf : shelves) {
		if (shelf.height >= size.y) {
			consider({shelf.find_gap(size.x), shelf.y}, shelf.height);
		}
	}
	const int new_height = std::max(size.y, std::min(round_shelf_height(size.y), limit.y - spanned.y));
	consider({0, spanned.y}, new_height);
	if (!least_cost) {
		refused_size = size;
		return std::nullopt;
	}

	if (corner.y == spanned.y) {
		shelves.push_back({corner.y, new_height, {}});
	}
	auto found = std::ranges::find(shelves, corner.y, &Shelf::y);
	if (const int height = round_shelf_height(size.y); found->spans.empty() && found->height > height) {
		const int spare_height = std::exchange(found->height, height) - height;
		found = shelves.insert(found + 1, {corner.y + height, spare_height, {}}) - 1;
	}
	Shelf& shelf = *found;
	const bool fills_gap = corner.x < shelf.get_end();
	shelf.spans.insert(std::ranges::lower_bound(shelf.spans, corner.x, {}, &Span::x), {corner.x, size});
	if (fills_gap) {
		shelf.measure_gaps();
	}
	used += std::int64_t{size.x} * size.y;
	return corner;
}

void ShelfPacker::release(ivec2 corner) {
	Shelf& shelf = *std::ranges::find(shelves, corner.y, &Shelf::y);
	const auto span = std::ranges::find(shelf.spans, corner.x, &Span::x);
	used -= std::int64_t{span->size.x} * span->size.y;
	shelf.spans.erase(span);
	shelf.measure_gaps();
	refused_size.reset();
	if (shelf.spans.empty()) {
		merge_empty_shelves();
	}
}

// The space of a merged shelf can then take a rectangle of any height, as a zoom needs.
void ShelfPacker::merge_empty_shelves() {
	for (std::size_t index = shelves.size() - 1; index > 0; --index) {
		if (shelves[index].spans.empty() && shelves[index - 1].spans.empty()) {
			shelves[index - 1].height += shelves[index].height;
			shelves.erase(shelves.begin() + static_cast<std::ptrdiff_t>(index));
		}
	}
	if (shelves.back().spans.empty()) {
		shelves.pop_back();
	}
}

ivec2 ShelfPacker::get_extent() const {
	ivec2 spanned{};
	for (const Shelf& shelf : shelves) {
		spanned = {std::max(spanned.x, shelf.get_end()), shelf.y + shelf.height};
	}
	return spanned;
}

} // namespace tiltcard
