#include "input/signal_bracket.h"

namespace tiltcard::input {

using namespace binding;

// The engine calls handlers in the order of their connection, so the existing ones are connected again.
SignalBracket::SignalBracket(const Object& source, const StringName& signal, Callable::Function before,
                             Callable::Function after) {
	const std::vector<Variant> handlers =
	    source.has_connections(signal) ? source.get_signal_connection_list(signal).items() : std::vector<Variant>();
	first_connection = Connection(source, signal, std::move(before));
	for (const Variant& handler : handlers) {
		const auto callable = handler["callable"].as<Callable>();
		if (Variant(callable).call("is_valid"_name).as<bool>()) {
			source.disconnect(signal, callable);
			source.connect(signal, callable, handler["flags"].as<std::uint32_t>());
		}
	}
	last_connection = Connection(source, signal, std::move(after));
}

} // namespace tiltcard::input
