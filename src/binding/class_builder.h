#pragma once

#include "binding/errors.h"
#include "binding/typed_method.h"

#include <functional>

namespace tiltcard::binding {

// The values of an enum, from zero up.
struct Enumeration {
	const char* name;
	std::vector<const char*> constants;
	const char* labels; // For the inspector, with commas between them.
};

// Registers `Class`, which derives from Extends<>, and binds its members, one to a line.
template <class Class> class ClassBuilder {
public:
	explicit ClassBuilder(ClassRecord::Exposure exposure = ClassRecord::Exposure::listed)
	    : record(ClassRecord::add(operator""_name < Class::class_name>(), operator""_name < Class::Base::class_name>(),
	             make_instance, exposure)) {}

	void group(const char* title, const char* prefix = "") { record.add_group(title, prefix); }
	void signal(const char* name) { record.add_signal(name); }

	// A member function, or a free one as a static method.
	template <auto Function>
	void method(const std::string& name, const std::vector<std::string>& arguments = {},
	            const std::vector<Variant>& defaults = {}) {
		constexpr bool is_static = !std::is_member_function_pointer_v<decltype(Function)>;
		auto bound = make_method(decltype(get_signature(Function))(), name, arguments,
		                         []([[maybe_unused]] Class* self, const auto&... values) {
			                         if constexpr (is_static) {
				                         return Function(values...);
			                         } else {
				                         return (self->*Function)(values...);
			                         }
		                         });
		bound->is_static = is_static;
		bound->is_const = is_const(Function);
		bound->defaults = defaults;
		record.add_method(std::move(bound));
	}

	// Overrides one of the engine's virtual methods.
	template <auto Function> void override_method(const StringName& name) {
		record.add_override(name, [](void* instance, const GDExtensionConstTypePtr* values, GDExtensionTypePtr result) {
			auto* self = static_cast<Class*>(static_cast<Instance*>(instance));
			const auto bound = [&](const auto&... given) { return (self->*Function)(given...); };
			call_raw(decltype(get_signature(Function))(), bound, values, result);
		});
	}

	// A property with its own getter and setter.
	template <auto Getter, auto Setter>
	void property(const std::string& name, const InspectorHint& hint = {},
	              std::uint32_t property_usage = usage::normal) {
		using Value = std::decay_t<std::invoke_result_t<decltype(Getter), const Class&>>;
		PropertyInfo info = make_hinted_info<Value>(name, hint);
		info.usage = property_usage;
		add_property<Value>(
		    info, [](Class* self) -> Value { return (self->*Getter)(); },
		    [](Class* self, const Value& value) { (self->*Setter)(value); });
	}

	// A property kept in a data member. `Changed` runs after each change.
	template <auto Member, auto Changed>
	void field(const std::string& name, const InspectorHint& hint = {}, ValueRange limits = {}) {
		using Value = ValueOf<Member>;
		add_property<Value>(
		    make_hinted_info<Value>(name, hint), [](Class* self) { return get_field<Member>(*self); },
		    [=](Class* self, const Value& value) {
			    if constexpr (requires { limits.contains(value); } && !std::same_as<Value, bool>) {
				    if (!validate_range(self->get_object(), name, value, limits)) {
					    return;
				    }
			    }
			    assign<Member, Changed>(*self, value);
		    });
	}

	template <auto Member, auto Changed> void field(const std::string& name, const Enumeration& choices) {
		const ValueRange limits{0, static_cast<double>(choices.constants.size() - 1)};
		PropertyInfo info = make_hinted_info<std::int64_t>(name, InspectorHint::choice(choices.labels));
		info.class_name = StringName(enumeration(choices));
		info.usage |= usage::class_is_enum;
		add_property<std::int64_t>(
		    info, [](Class* self) { return static_cast<std::int64_t>(get_field<Member>(*self)); },
		    [name, limits](Class* self, std::int64_t value) {
			    if (validate_range(self->get_object(), name, static_cast<double>(value), limits)) {
				    assign<Member, Changed>(*self, static_cast<ValueOf<Member>>(value));
			    }
		    });
	}

	// Returns the enum's full name.
	std::string enumeration(const Enumeration& choices) {
		for (std::size_t value = 0; value < choices.constants.size(); ++value) {
			record.add_constant(choices.name, choices.constants[value], static_cast<std::int64_t>(value));
		}
		return record.name().utf8() + "." + choices.name;
	}

private:
	// `Member` belongs to the class itself, or to what its get_state() returns.
	template <auto Member> static auto& get_field(Class& self) {
		if constexpr (requires { self.*Member; }) {
			return self.*Member;
		} else {
			return self.get_state().*Member;
		}
	}
	template <class Value, class Owner> static Value get_member_type(Value Owner::*);
	template <auto Member> using ValueOf = decltype(get_member_type(Member));

	static std::unique_ptr<Instance> make_instance(ObjectPointer object) { return std::make_unique<Class>(object); }

	template <class Result, class Owner, class... Arguments>
	static constexpr bool is_const(Result (Owner::* /*function*/)(Arguments...) const) {
		return true;
	}
	static constexpr bool is_const(const auto& /*function*/) { return false; }

	template <auto Member, auto Changed> static void assign(Class& self, const ValueOf<Member>& value) {
		if (!(get_field<Member>(self) == value)) {
			get_field<Member>(self) = value;
			(self.*Changed)();
		}
	}

	template <class Value> static PropertyInfo make_hinted_info(const std::string& name, const InspectorHint& hint) {
		PropertyInfo info = make_property_info<Value>(name);
		if (!hint.text.empty()) {
			info.hint = hint.kind;
			info.hint_text = hint.text;
		}
		return info;
	}

	template <class Result, class... Arguments, class Function>
	static std::unique_ptr<BoundMethod> make_method(Signature<Result, Arguments...> /*types*/, const std::string& name,
	                                                const std::vector<std::string>& arguments, Function function) {
		auto bound =
		    std::make_unique<TypedMethod<Class, Function, Result, Arguments...>>(std::move(function), arguments);
		bound->name = StringName(name);
		return bound;
	}

	template <class Value, class Getter, class Setter>
	void add_property(const PropertyInfo& info, Getter get, Setter set) {
		const std::string name = info.name.utf8();
		auto getter = make_method(Signature<Value>(), (std::same_as<Value, bool> ? "is_" : "get_") + name, {}, get);
		auto setter = make_method(Signature<void, Value>(), "set_" + name, {name}, std::move(set));
		getter->is_const = true;
		getter->result_info = setter->arguments[0] = info;
		record.add_property(info, std::move(setter), std::move(getter));
	}

	ClassRecord& record;
};

} // namespace tiltcard::binding
