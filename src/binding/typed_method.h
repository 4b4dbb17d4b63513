#pragma once

#include "binding/class_record.h"

#include <algorithm>
#include <array>

namespace tiltcard::binding {

template <class Value> PropertyInfo make_property_info(std::string_view name) {
	PropertyInfo info{.type = TypeTraits<Value>::variant_type, .name = StringName(name)};
	if constexpr (requires { typename TypeTraits<Value>::Handle; }) {
		using Handle = TypeTraits<Value>::Handle;
		const InspectorHint hint = InspectorHint::resource(static_cast<const char*>(Handle::class_name.text));
		info.class_name = operator""_name < Handle::class_name>();
		info.hint = hint.kind;
		info.hint_text = hint.text;
	} else if constexpr (std::same_as<Value, Variant>) {
		info.usage |= usage::any_type;
	}
	return info;
}

// The result and argument types of a member or free function.
template <class Result, class... Arguments> struct Signature {};

template <class Result, class Class, class... Arguments>
Signature<Result, std::decay_t<Arguments>...> get_signature(Result (Class::*)(Arguments...));
template <class Result, class Class, class... Arguments>
Signature<std::decay_t<Result>, std::decay_t<Arguments>...> get_signature(Result (Class::*)(Arguments...) const);
template <class Result, class... Arguments>
Signature<Result, std::decay_t<Arguments>...> get_signature(Result (*)(Arguments...));

// Runs `function` on the raw arguments of a ptrcall.
template <class Result, class... Arguments, class Function>
void call_raw(Signature<Result, Arguments...> /*types*/, const Function& function,
              [[maybe_unused]] const GDExtensionConstTypePtr* arguments, [[maybe_unused]] GDExtensionTypePtr result) {
	[&]<std::size_t... Index>(std::index_sequence<Index...> /*indices*/) {
		if constexpr (std::is_void_v<Result>) {
			function(TypeTraits<Arguments>::borrow(arguments[Index])...);
		} else {
			TypeTraits<Result>::give(function(TypeTraits<Arguments>::borrow(arguments[Index])...), result);
		}
	}(std::index_sequence_for<Arguments...>());
}

// `Function` takes a pointer to the instance, which is null for a static method, then the arguments.
template <class Class, class Function, class Result, class... Arguments> class TypedMethod final : public BoundMethod {
public:
	TypedMethod(Function function, std::span<const std::string> argument_names) : function(std::move(function)) {
		[[maybe_unused]] auto next_name = argument_names.begin();
		(arguments.push_back(make_property_info<Arguments>(*next_name++)), ...);
		if constexpr (!std::is_void_v<Result>) {
			result_info = make_property_info<Result>("");
		}
		ptrcall = [](void* userdata, void* self, const GDExtensionConstTypePtr* values, GDExtensionTypePtr result) {
			const auto& method = static_cast<const TypedMethod&>(*static_cast<const BoundMethod*>(userdata));
			const auto bound = [&](const Arguments&... given) { return method.function(cast(self), given...); };
			call_raw(Signature<Result, Arguments...>(), bound, values, result);
		};
	}

	CallResult call(Instance* self, const Variant* const* values) const override {
		return call_indexed(cast(self), values, std::index_sequence_for<Arguments...>());
	}

private:
	static Class* cast(void* instance) { return static_cast<Class*>(static_cast<Instance*>(instance)); }

	template <std::size_t... Index>
	CallResult call_indexed(Class* self, [[maybe_unused]] const Variant* const* values,
	                        std::index_sequence<Index...> /*indices*/) const {
		const std::array<bool, sizeof...(Index)> are_valid{values[Index]->template holds<Arguments>()...};
		if (const auto invalid = std::ranges::find(are_valid, false); invalid != are_valid.end()) {
			return std::unexpected(static_cast<std::size_t>(invalid - are_valid.begin()));
		}
		if constexpr (std::is_void_v<Result>) {
			function(self, values[Index]->template as<Arguments>()...);
			return Variant();
		} else {
			return Variant(function(self, values[Index]->template as<Arguments>()...));
		}
	}

	Function function;
};

} // namespace tiltcard::binding
