#pragma once

#include "binding/engine.h"

#include <functional>
#include <memory>

namespace tiltcard::binding {

class Callable : public Builtin<GDEXTENSION_VARIANT_TYPE_CALLABLE, 16> {
public:
	// It is given the first argument of the call, or nil.
	using Function = std::function<void(const Variant&)>;

	Callable() = default;
	explicit Callable(Function function);

	// Makes every copy of it a no-op.
	void disable_callback() const;
	// Runs it on the main thread, later in the frame.
	void call_deferred() const { Variant(*this).call("call_deferred"_name); }
	// Whether this library made it.
	bool is_owned_by_library() const { return api.callable_custom_get_userdata(this, api.library) != nullptr; }
};

// A function that sets `flag`.
inline Callable::Function make_flag_setter(bool& flag) {
	return [&flag](const Variant& /*none*/) { flag = true; };
}

// Runs a function on each emission of a signal, for as long as both it and the source live.
class Connection {
public:
	Connection() = default;
	// `signal` must outlive the connection, as a ""_name does.
	Connection(const Object& source, const StringName& signal, Callable::Function function);

private:
	struct Link;
	struct Disconnect {
		void operator()(Link* link) const;
	};

	std::unique_ptr<Link, Disconnect> link;
};

} // namespace tiltcard::binding
