#pragma once

#include "binding/instance.h"

#include <expected>
#include <memory>

namespace tiltcard::binding {

// A method of an addon class, type-erased.
struct BoundMethod {
	BoundMethod() = default;
	BoundMethod(const BoundMethod&) = delete;
	BoundMethod(BoundMethod&&) = delete;
	BoundMethod& operator=(const BoundMethod&) = delete;
	BoundMethod& operator=(BoundMethod&&) = delete;
	virtual ~BoundMethod() = default;

	// The error is the index of the first argument of a wrong type. Nothing is called then.
	using CallResult = std::expected<Variant, std::size_t>;
	virtual CallResult call(Instance* self, const Variant* const* values) const = 0;

	StringName name;
	std::optional<PropertyInfo> result_info;
	std::vector<PropertyInfo> arguments;
	std::vector<Variant> defaults; // For the last arguments.
	GDExtensionClassMethodPtrCall ptrcall = nullptr;
	bool is_static = false;
	bool is_const = false;
};

// One registered class, and what the engine's callbacks need of it.
class ClassRecord {
public:
	using Factory = std::unique_ptr<Instance> (*)(ObjectPointer);
	enum class Exposure : std::uint8_t { listed, internal };

	static ClassRecord& add(const StringName& name, const StringName& base, Factory factory, Exposure exposure);
	static void unregister_all();
	// The engine refuses to make objects of internal classes.
	static Object instantiate(const StringName& name);

	const StringName& name() const { return class_name; }
	void add_method(std::unique_ptr<BoundMethod> method);
	void add_override(const StringName& method, GDExtensionClassCallVirtual function);
	void add_property(PropertyInfo info, std::unique_ptr<BoundMethod> setter, std::unique_ptr<BoundMethod> getter);
	void add_group(const char* title, const char* prefix) const;
	void add_signal(const char* signal) const;
	void add_constant(const char* enumeration, const char* constant, std::int64_t value) const;

private:
	GDExtensionClassCreationInfo5 make_creation_info(Exposure exposure);
	static bool set_by_name(Instance& self, const StringName& name, const Variant& value);
	Object construct(bool notify) const;
	Instance* attach(ObjectPointer object) const;

	StringName class_name;
	StringName base_name;
	Factory factory = nullptr;
	std::vector<std::unique_ptr<BoundMethod>> methods;
	std::vector<std::pair<StringName, const BoundMethod*>> setters; // In order of name.
	std::vector<std::pair<StringName, GDExtensionClassCallVirtual>> overrides;
};

} // namespace tiltcard::binding
