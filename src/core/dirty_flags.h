#pragma once

#include <cstdint>
#include <utility>

namespace tiltcard {

// What must be recomputed before a card is next drawn.
enum class Dirty : std::uint8_t {
	pose = 1,     // The quads.
	commands = 2, // The draw commands and material of the card's canvas item.
	content = 4,  // The texture, rectangle, filter or clip.
	children = 8, // The direct children, or the side that they are on.
	finishes = 16,
};

constexpr Dirty operator|(Dirty first, Dirty second) {
	// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): any combination of flags is valid.
	return static_cast<Dirty>(std::to_underlying(first) | std::to_underlying(second));
}

class DirtyFlags {
public:
	void set(Dirty flags) { bits |= std::to_underlying(flags); }
	void clear(Dirty flags) { bits &= ~std::to_underlying(flags); }
	bool has_any(Dirty flags) const { return (bits & std::to_underlying(flags)) != 0; }

	// Clears `flags`, and returns whether any of them was set.
	bool take(Dirty flags) {
		const bool was_set = has_any(flags);
		clear(flags);
		return was_set;
	}

private:
	std::uint8_t bits = 0;
};

} // namespace tiltcard
