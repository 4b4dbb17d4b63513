#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tiltcard {

// An item's index in one IntrusiveSet.
struct SetIndex {
	static constexpr std::uint32_t none = UINT32_MAX;

	bool is_set() const { return value != none; }

	std::uint32_t value = none;
};

// An unordered set with constant-time insertion and removal. Each item stores its own index in the member
// `Index`, so it can be in only one set that uses that member.
template <class Item, auto Index> class IntrusiveSet {
public:
	void add(Item& item) {
		if (!(item.*Index).is_set()) {
			(item.*Index).value = static_cast<std::uint32_t>(items.size());
			items.push_back(&item);
		}
	}

	void remove(Item& item) {
		if ((item.*Index).is_set()) {
			assert(items.at((item.*Index).value) == &item && "The item is in another set.");
			Item* last = items.back();
			items[(item.*Index).value] = last;
			last->*Index = item.*Index;
			items.pop_back();
			item.*Index = {};
		}
	}

	void set_membership(Item& item, bool is_member) {
		if (is_member) {
			add(item);
		} else {
			remove(item);
		}
	}

	// Visits each item once, and removes those for which `visit` returns false. `visit` may add items.
	template <class Visit> void retain(const Visit& visit) {
		for (std::size_t index = 0; index < items.size();) {
			Item& item = *items[index];
			prefetch_item(index + prefetch_distance);
			if (visit(item)) {
				++index;
			} else {
				remove(item);
			}
		}
	}

	template <class Visit> void visit_all(const Visit& visit) {
		retain([&](Item& item) {
			visit(item);
			return true;
		});
	}

	bool empty() const { return items.empty(); }
	std::size_t size() const { return items.size(); }
	auto begin() const { return items.begin(); }
	auto end() const { return items.end(); }

private:
	// The engine's own work evicts the items from the cache between one frame's visit and the next.
	static constexpr std::size_t prefetch_distance = 3;
	void prefetch_item(std::size_t index) const {
		constexpr std::size_t cache_line = 64;
		for (std::size_t offset = 0; index < items.size() && offset < sizeof(Item); offset += cache_line) {
			__builtin_prefetch(reinterpret_cast<const char*>(items[index]) + offset);
		}
	}

	std::vector<Item*> items;
};

} // namespace tiltcard
