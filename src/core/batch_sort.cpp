#include "core/batch_sort.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace tiltcard {

namespace {

// The items that have been placed, by the cells of a uniform grid that they touch.
class OverlapGrid {
public:
	explicit OverlapGrid(std::span<const BatchItem> items)
	    : items(items), side_length(1 + std::min(static_cast<std::size_t>(std::sqrt(items.size())), max_side_length)),
	      cells(side_length * side_length) {
		for (const BatchItem& item : items) {
			extent = extent.merged(item.bounds);
		}
	}

	// Returns a batch index that is at least that of every placed item that overlaps the item at `index`.
	int find_min_batch(int index) {
		int min_batch = 0;
		for_each_cell(index, [&](const Cell& cell) {
			min_batch = std::max(min_batch, cell.overflow_batch);
			for (const auto& [other, batch] : std::span(cell.entries).first(cell.entry_count)) {
				const bool overlaps = items[other].bounds.intersection(items[index].bounds).has_area();
				min_batch = overlaps ? std::max(min_batch, batch) : min_batch;
			}
		});
		return min_batch;
	}

	void place_item(int index, int batch) {
		for_each_cell(index, [&](Cell& cell) {
			if (cell.entry_count < cell.entries.size()) {
				cell.entries.at(cell.entry_count++) = {index, batch};
			} else {
				cell.overflow_batch = std::max(cell.overflow_batch, batch);
			}
		});
	}

private:
	// It bounds the cells that an item in a pile touches.
	static constexpr std::size_t max_side_length = 31;

	struct Cell {
		std::array<std::pair<int, int>, 8> entries; // An item's index, and its batch.
		std::size_t entry_count = 0;
		int overflow_batch = 0; // The items that did not fit count as covering the whole cell.
	};

	template <class Visit> void for_each_cell(int index, const Visit& visit) {
		const auto get_cell = [&](vec2 point) {
			const auto length = static_cast<float>(side_length);
			const vec2 position = (point - extent.position) / extent.size * length;
			// Unlike clamp(), these give a number for NaN.
			return ivec2(std::fmin(std::fmax(position.x, 0.0F), length - 1),
			             std::fmin(std::fmax(position.y, 0.0F), length - 1));
		};
		const ivec2 first = get_cell(items[index].bounds.position);
		const ivec2 last = get_cell(items[index].bounds.end());
		for (int y = first.y; y <= last.y; ++y) {
			for (int x = first.x; x <= last.x; ++x) {
				visit(cells[y * side_length + x]);
			}
		}
	}

	std::span<const BatchItem> items;
	std::size_t side_length;
	std::vector<Cell> cells;
	Rect extent;
};

} // namespace

std::vector<int> sort_into_batches(std::span<const BatchItem> items) {
	OverlapGrid grid(items);
	std::unordered_map<std::uint64_t, std::vector<int>> batches_by_key;
	std::vector<int> item_batches;
	int batch_count = 0;
	for (int index = 0; index < std::ssize(items); ++index) {
		std::vector<int>& batches = batches_by_key[items[index].key];
		const auto found = std::ranges::lower_bound(batches, grid.find_min_batch(index));
		item_batches.push_back(found != batches.end() ? *found : batches.emplace_back(batch_count++));
		grid.place_item(index, item_batches.back());
	}
	auto order = std::views::iota(0, static_cast<int>(items.size())) | std::ranges::to<std::vector>();
	std::ranges::stable_sort(order, {}, [&](int index) { return item_batches[index]; });
	return order;
}

} // namespace tiltcard
