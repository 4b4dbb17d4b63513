#include "render/invalidation/change_counters.h"

namespace tiltcard::render {

using namespace binding;

std::shared_ptr<const ChangeCounters::Counter> ChangeCounters::get_counter(const Resource& resource) {
	if (counters.size() > sweep_threshold) {
		std::erase_if(counters, [](const auto& entry) { return entry.second.expired(); });
		sweep_threshold = 2 * counters.size() + 64;
	}
	std::weak_ptr<Counter>& existing = counters[resource.get_instance_id()];
	std::shared_ptr<Counter> counter = existing.lock();
	if (!counter) {
		existing = counter = std::make_shared<Counter>();
		counter->connection =
		    Connection(resource, "changed"_name, [&value = counter->value](const Variant&) { ++value; });
	}
	return counter;
}

} // namespace tiltcard::render
