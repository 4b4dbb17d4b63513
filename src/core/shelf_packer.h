#pragma once

#include "core/geometry.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tiltcard {

// Places rectangles in rows, keeping what they span together small and near to square.
class ShelfPacker {
public:
	explicit ShelfPacker(ivec2 limit) : limit(limit) {}

	// Returns the top-left corner, or nothing if there is no free space within the limit.
	std::optional<ivec2> allocate(ivec2 size);
	void release(ivec2 corner);

	ivec2 get_extent() const;
	std::int64_t get_used_area() const { return used; }

private:
	struct Span {
		int x;
		ivec2 size;
	};
	struct Shelf {
		int y;
		int height;
		std::vector<Span> spans; // From left to right.
		int max_gap = 0;         // The widest free space before the last span.

		int get_end() const { return spans.empty() ? 0 : spans.back().x + spans.back().size.x; }
		int find_gap(int width) const;
		void measure_gaps();
	};

	void merge_empty_shelves();

	ivec2 limit;
	std::vector<Shelf> shelves; // From top to bottom.
	std::int64_t used = 0;
	// Since the last release, nothing this large or larger fits.
	std::optional<ivec2> refused_size;
};

} // namespace tiltcard
