#pragma once

#include <algorithm>
#include <cstdint>

namespace tiltcard {

// The outcome of one frame of an optional cache. After `refused`, the card must be drawn without it.
enum class CacheResult : std::uint8_t { reused, redrawn, refused };

// Decides when a card tries to use an optional cache, and when that has proved not to pay. Every count is in frames.
class CachePolicy {
public:
	// A card that lives for fewer frames than this is never cached.
	static constexpr int min_delay = 8;
	static constexpr int max_delay = 256;
	// The cache is given up once its redraws exceed its reuses by this.
	static constexpr int max_redraw_excess = 4;

	// Counts a frame without the cache. Returns whether an attempt is due.
	bool count_uncached_frame() {
		remaining_delay = std::max(remaining_delay - 1, 0);
		return remaining_delay == 0;
	}

	// Counts a frame with the cache. Returns whether it still pays. If not, the next attempt is delayed for longer
	// each time: `jitter`, from 0 to 1, keeps cards from making it in the same frame.
	bool count_cached_frame(CacheResult result, float jitter) {
		const bool was_reused = result == CacheResult::reused;
		redraw_excess = std::max(redraw_excess + (was_reused ? -1 : 1), 0);
		delay = std::max(delay - (was_reused ? 1 : 0), min_delay);
		if (result != CacheResult::refused && redraw_excess <= max_redraw_excess) {
			return true;
		}
		delay = std::min(4 * delay, max_delay);
		remaining_delay = delay - static_cast<int>(0.5F * jitter * static_cast<float>(delay));
		redraw_excess = 0;
		return false;
	}

	// For an attempt that ended before a cache was built.
	void postpone() { remaining_delay = min_delay; }

private:
	int delay = min_delay;
	int remaining_delay = min_delay;
	int redraw_excess = 0;
};

} // namespace tiltcard
