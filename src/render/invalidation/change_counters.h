#pragma once

#include "binding/connection.h"

#include <unordered_map>

namespace tiltcard::render {

// Counts the `changed` signals of resources. All trackers of one resource share one connection to it.
class ChangeCounters {
public:
	struct Counter {
		std::uint32_t value = 0;
		binding::Connection connection;
	};

	// The counter runs for as long as any caller holds it.
	std::shared_ptr<const Counter> get_counter(const binding::Resource& resource);

private:
	std::unordered_map<std::uint64_t, std::weak_ptr<Counter>> counters;
	std::size_t sweep_threshold = 0;
};

} // namespace tiltcard::render
