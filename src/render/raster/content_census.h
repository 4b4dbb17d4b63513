#pragma once

#include <cstdint>
#include <unordered_map>

namespace tiltcard::render {

// Counts the different images among the cards of a viewport. Cards that share a few textures already batch, and
// would only lose time to an atlas.
class ContentCensus {
public:
	// One card's part in the count, until it is reset or destroyed.
	class Entry {
	public:
		Entry() = default;
		Entry(const Entry&) = delete;
		Entry(Entry&&) = delete;
		Entry& operator=(const Entry&) = delete;
		Entry& operator=(Entry&&) = delete;
		~Entry() { reset(); }

		// Cards with the same image have the same `new_key`.
		void assign(ContentCensus& new_census, std::uint64_t new_key) {
			if (census != &new_census || key != new_key) {
				reset();
				census = &new_census;
				key = new_key;
				++census->card_counts[key];
				++census->card_count;
			}
		}
		void reset() {
			if (census != nullptr) {
				if (const auto found = census->card_counts.find(key); --found->second == 0) {
					census->card_counts.erase(found);
				}
				--census->card_count;
				census = nullptr;
			}
		}

	private:
		ContentCensus* census = nullptr;
		std::uint64_t key = 0;
	};

	// Whether so many images differ that drawing every card from the atlas pays.
	bool is_varied() const { return has_varied_content; }
	// Call it once a frame. Returns whether is_varied() has become true.
	bool update() {
		// Both thresholds have hysteresis, so that one card cannot switch all the others back and forth.
		const std::size_t min_image_count = has_varied_content ? 4 : 8;
		const std::size_t max_cards_per_image = has_varied_content ? 16 : 8;
		const bool was_varied = has_varied_content;
		has_varied_content =
		    card_counts.size() >= min_image_count && card_count <= max_cards_per_image * card_counts.size();
		return has_varied_content && !was_varied;
	}

private:
	std::unordered_map<std::uint64_t, int> card_counts; // By key.
	std::size_t card_count = 0;
	bool has_varied_content = false;
};

} // namespace tiltcard::render
