#pragma once

#include "binding/connection.h"

namespace tiltcard::input {

// Runs one function before all existing handlers of a signal, and another after them.
class SignalBracket {
public:
	// `signal` must outlive the bracket. The existing handlers keep their order and flags.
	SignalBracket(const binding::Object& source, const binding::StringName& signal, binding::Callable::Function before,
	              binding::Callable::Function after);

private:
	binding::Connection first_connection;
	binding::Connection last_connection;
};

} // namespace tiltcard::input
