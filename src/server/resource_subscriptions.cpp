#include "server/resource_subscriptions.h"

namespace tiltcard::server {

void ResourceSubscriptions::subscribe(CardRecord& card) {
	unsubscribe(card);
	if (card.motion != nullptr) {
		card.subscriptions.push_back(&card.motion->revision);
	}
	for (const scene::FinishReference& finish : card.finishes) {
		if (finish.state != nullptr) {
			card.subscriptions.push_back(&finish.state->revision);
		}
	}
	for (const scene::Revision* revision : card.subscriptions) {
		const std::scoped_lock lock(mutex);
		entries.try_emplace(revision, *revision).first->second.cards.insert(&card);
	}
}

void ResourceSubscriptions::unsubscribe(CardRecord& card) {
	for (const scene::Revision* revision : card.subscriptions) {
		const std::scoped_lock lock(mutex);
		// A finish that is in the stack twice has no entry the second time.
		if (const auto entry = entries.find(revision); entry != entries.end()) {
			entry->second.cards.erase(&card);
			if (entry->second.cards.empty()) {
				entries.erase(entry);
			}
		}
	}
	card.subscriptions.clear();
}

} // namespace tiltcard::server
