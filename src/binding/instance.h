#pragma once

#include "binding/engine.h"

#include <optional>

namespace tiltcard::binding {

// How the inspector shows a property.
struct InspectorHint {
	PropertyHint kind = PropertyHint::none;
	std::string text;

	static InspectorHint range(std::string text) { return {PropertyHint::range, std::move(text)}; }
	static InspectorHint choice(std::string text) { return {PropertyHint::property_hint_enum, std::move(text)}; }
	static InspectorHint resource(std::string name) { return {PropertyHint::resource_type, std::move(name)}; }
	static InspectorHint resource_array(std::string name) { return {PropertyHint::array_type, std::move(name)}; }
	static InspectorHint unit(const std::string& suffix) { return {PropertyHint::none, "suffix:" + suffix}; }
};

namespace usage {
constexpr std::uint32_t stored = std::to_underlying(PropertyUsageFlags::storage);
constexpr std::uint32_t edited = std::to_underlying(PropertyUsageFlags::editor);
constexpr std::uint32_t normal = stored | edited;
constexpr std::uint32_t class_is_enum = std::to_underlying(PropertyUsageFlags::class_is_enum);
constexpr std::uint32_t any_type = std::to_underlying(PropertyUsageFlags::nil_is_variant);
} // namespace usage

struct PropertyInfo {
	VariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
	StringName name;
	StringName class_name;
	PropertyHint hint = PropertyHint::none;
	String hint_text;
	std::uint32_t usage = usage::normal;

	// It points into this object.
	GDExtensionPropertyInfo view() {
		return {type, &name, &class_name, static_cast<std::uint32_t>(hint), &hint_text, usage};
	}
};

class ClassRecord;

// The C++ instance behind an object of one of the addon's classes.
class Instance {
public:
	Instance() = default;
	Instance(const Instance&) = delete;
	Instance(Instance&&) = delete;
	Instance& operator=(const Instance&) = delete;
	Instance& operator=(Instance&&) = delete;
	virtual ~Instance() = default;

	virtual Object get_object() const = 0;
	virtual void on_notification(int /*what*/) {}
	// Whether the inspector should show a property in the current state.
	virtual bool shows_property(const StringName& /*name*/) const { return true; }

	// Dynamic properties, whose list depends on the state.
	virtual std::vector<PropertyInfo> get_dynamic_properties() const { return {}; }
	virtual bool set_dynamic(const StringName& /*name*/, const Variant& /*value*/) { return false; }
	virtual std::optional<Variant> get_dynamic(const StringName& /*name*/) const { return std::nullopt; }
	virtual std::optional<Variant> get_dynamic_default(const StringName& /*name*/) const { return std::nullopt; }

	template <class Component> Component* get_component() const {
		return component_type == &type_tag<Component> ? static_cast<Component*>(component) : nullptr;
	}

	const ClassRecord* record = nullptr;

protected:
	// Makes `data` what find_component() returns for this object. It is how lower layers reach a node's state.
	template <class Component> void set_component(Component& data) {
		component = &data;
		component_type = &type_tag<Component>;
	}

private:
	// Only the address matters.
	template <class Component> static inline constinit char type_tag = 0;

	void* component = nullptr;
	const char* component_type = nullptr;
};

// The base of an addon class. It is also a handle to its own engine object.
template <class EngineBase> class Extends : public EngineBase, public Instance {
public:
	using Base = EngineBase;

	explicit Extends(ObjectPointer self) : EngineBase(self) {}

	Object get_object() const override { return Object(this->get_pointer()); }
};

// Returns the component of `object`, or null if `object` is null, is not the addon's or has another type of component.
template <class Component> Component* find_component(const Object& object) {
	const void* bound = object ? api.object_get_instance_binding(object.get_pointer(), api.library, nullptr) : nullptr;
	return bound != nullptr ? static_cast<const Instance*>(bound)->get_component<Component>() : nullptr;
}

} // namespace tiltcard::binding
