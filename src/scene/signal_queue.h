#pragma once

#include "binding/engine.h"

namespace tiltcard::scene {

// Defers signals to a point in the frame at which a handler may change or free anything.
class SignalQueue {
public:
	// `signal` must outlive the queue, as a ""_name does.
	void queue_signal(const binding::Object& source, const binding::StringName& signal) {
		pending_signals.push_back({source, &signal});
	}

	// Signals that handlers queue wait for the next call, so a chain of them cannot stall the frame.
	void emit_signals() {
		using namespace binding;
		for (const PendingSignal& pending : std::exchange(pending_signals, {})) {
			if (const Object source = pending.source.get()) {
				Variant(source).call("emit_signal"_name, *pending.signal);
			}
		}
	}

private:
	struct PendingSignal {
		binding::Weak<binding::Object> source;
		const binding::StringName* signal;
	};

	std::vector<PendingSignal> pending_signals;
};

} // namespace tiltcard::scene
