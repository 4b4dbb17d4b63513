#include "binding/connection.h"

#include <cassert>

namespace tiltcard::binding {

namespace {

struct Target {
	Callable::Function function;
	bool is_disabled = false;
};

void call_target(void* userdata, const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                 GDExtensionVariantPtr /*result*/, GDExtensionCallError* error) {
	const Variant nothing;
	if (const auto& target = *static_cast<Target*>(userdata); !target.is_disabled) {
		target.function(count > 0 ? *static_cast<const Variant*>(*arguments) : nothing);
	}
	error->error = GDEXTENSION_CALL_OK;
}

} // namespace

Callable::Callable(Function function) {
	GDExtensionCallableCustomInfo2 info{};
	info.callable_userdata = std::make_unique<Target>(Target{std::move(function)}).release();
	info.token = api.library;
	info.call_func = call_target;
	info.free_func = [](void* owned) { const std::unique_ptr<Target> freed(static_cast<Target*>(owned)); };
	api.callable_custom_create2(this, &info);
}

void Callable::disable_callback() const {
	static_cast<Target*>(api.callable_custom_get_userdata(this, api.library))->is_disabled = true;
}

struct Connection::Link {
	Weak<Object> source;
	const StringName& signal;
	Callable callable;
};

Connection::Connection(const Object& source, const StringName& signal, Callable::Function function)
    : link(std::make_unique<Link>(Link{source, signal, Callable(std::move(function))}).release()) {
	// The engine prints the reason for a failure. Only a misspelled signal name can cause one.
	[[maybe_unused]] const Error error = source.connect(signal, link->callable, 0);
	assert(error == Error::ok);
}

void Connection::Disconnect::operator()(Link* link) const {
	const std::unique_ptr<Link> freed(link);
	// An emission that has begun still calls what was disconnected during it.
	link->callable.disable_callback();
	if (const Object object = link->source.get()) {
		object.disconnect(link->signal, link->callable);
	}
}

} // namespace tiltcard::binding
