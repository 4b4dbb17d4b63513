#pragma once

#include "core/geometry.h"

#include <cstdint>

namespace tiltcard {

// Under physics interpolation, a node that has moved is drawn somewhere between where it was at the
// last tick and where it is, until the next tick.
class InterpolationBounds {
public:
	// Call it once a frame, with where the nodes now are. Returns whether their image may have changed.
	bool advance(std::uint64_t current_tick, const Rect& bounds, bool has_moved) {
		const bool was_interpolating = is_interpolating;
		if (tick != current_tick) {
			tick = current_tick;
			from = to;
			is_interpolating = false;
		}
		to = bounds;
		is_interpolating = is_interpolating || has_moved;
		return was_interpolating || is_interpolating;
	}

	// Where they may be drawn, besides where they are.
	Rect get_previous_bounds() const { return is_interpolating ? from : Rect(); }

private:
	std::uint64_t tick = 0;
	Rect from;
	Rect to;
	bool is_interpolating = false;
};

} // namespace tiltcard
