#pragma once

#include "binding/variant.h"

#include <atomic>

namespace tiltcard::binding {

// One engine method. It is resolved on first use, so an engine built without a class needs none of its methods.
// Any thread may call it.
class MethodBind {
public:
	constexpr MethodBind(const char* class_name, const char* method_name, std::int64_t hash)
	    : class_name(class_name), method_name(method_name), hash(hash) {}

	// Returns a default `Result`, and calls nothing, if the engine lacks the method.
	template <class Result, class... Arguments> Result call(ObjectPointer self, const Arguments&... arguments) {
		return call_encoded<Result>(self, TypeTraits<Arguments>::encode(arguments)...);
	}

private:
	template <class Result, class... Encoded> Result call_encoded(ObjectPointer self, const Encoded&... arguments) {
		const std::array<GDExtensionConstTypePtr, sizeof...(Encoded)> pointers{&arguments...};
		GDExtensionMethodBindPtr method = resolved.load(std::memory_order_relaxed);
		if (method == nullptr) [[unlikely]] {
			method = resolve();
			if (method == nullptr) {
				return Result();
			}
		}
		if constexpr (std::is_void_v<Result>) {
			api.object_method_bind_ptrcall(method, self, pointers.data(), nullptr);
		} else {
			typename TypeTraits<Result>::Type result{};
			api.object_method_bind_ptrcall(method, self, pointers.data(), static_cast<void*>(&result));
			return TypeTraits<Result>::take(std::move(result));
		}
	}

	// Returns null if the engine lacks the method, and reports that once.
	GDExtensionMethodBindPtr resolve();

	const char* class_name;
	const char* method_name;
	std::int64_t hash;
	std::atomic<GDExtensionMethodBindPtr> resolved = nullptr;
	std::atomic<bool> is_missing = false;
};

} // namespace tiltcard::binding
