#pragma once

#include "server/card_record.h"

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace tiltcard::server {

// Maps each TiltMotion and TiltFinish in use to its cards, so that a change reaches only those.
class ResourceSubscriptions {
public:
	// Subscribes the card to its current resources, and to no others. A process thread group may call these two.
	void subscribe(CardRecord& card);
	void unsubscribe(CardRecord& card);

	// Visits each card once for each of its resources that has changed since the last call.
	template <class Visit> void for_each_affected_card(const Visit& visit) {
		for (auto& [revision, entry] : entries) {
			if (const std::uint32_t current = *revision; current != entry.last_revision) {
				entry.last_revision = current;
				for (CardRecord* card : entry.cards) {
					visit(*card);
				}
			}
		}
	}

private:
	struct Entry {
		std::uint32_t last_revision = 0;
		std::unordered_set<CardRecord*> cards;
	};

	// A key stays valid, since each of its cards holds a reference to the resource.
	std::unordered_map<const scene::Revision*, Entry> entries;
	std::mutex mutex;
};

} // namespace tiltcard::server
