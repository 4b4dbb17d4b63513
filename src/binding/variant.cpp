#include "binding/variant.h"

namespace tiltcard::binding {

std::string StringName::utf8() const {
	return Variant(*this).to_string();
}

Variant Variant::operator[](const Variant& key) const {
	Variant value;
	GDExtensionBool found = 0;
	api.variant_get(this, &key, &value, &found);
	if (found == 0) {
		print_error("TiltCard: a " + get_type_name(type()) + " has no key '" + key.to_string() + "'.");
	}
	return value;
}

void Variant::set(const Variant& key, const Variant& value) {
	GDExtensionBool valid = 0;
	api.variant_set(this, &key, &value, &valid);
	if (valid == 0) {
		print_error("TiltCard: cannot set key '" + key.to_string() + "' of a " + get_type_name(type()) + ".");
	}
}

std::vector<Variant> Variant::items() const {
	std::vector<Variant> found(call("size"_name).as<std::size_t>());
	for (std::size_t index = 0; index < found.size(); ++index) {
		found[index] = (*this)[index];
	}
	return found;
}

std::string Variant::to_string() const {
	String text;
	api.variant_stringify(this, &text);
	return text.utf8();
}

Variant Variant::unwrap_or_report(Result result) {
	if (!result) {
		print_error("TiltCard: " + result.error());
		return {};
	}
	return std::move(*result);
}

Variant::Result Variant::try_call(const StringName& method, std::span<const Variant> arguments) const {
	std::array<GDExtensionConstVariantPtr, 4> pointers{};
	for (std::size_t index = 0; index < arguments.size(); ++index) {
		pointers.at(index) = &arguments[index];
	}
	Variant self(*this);
	Variant result;
	GDExtensionCallError error{};
	api.variant_call(&self, &method, pointers.data(), static_cast<GDExtensionInt>(arguments.size()), &result, &error);
	if (error.error != GDEXTENSION_CALL_OK) {
		return std::unexpected("the call of " + method.utf8() + "() on " + to_string() + " failed with call error " +
		                       std::to_string(error.error) + ".");
	}
	return result;
}

ObjectPointer Variant::get_live_object() const {
	const bool has_id = type() == GDEXTENSION_VARIANT_TYPE_OBJECT && !is_null_object();
	return has_id ? api.object_get_instance_from_id(api.variant_get_object_instance_id(this)) : nullptr;
}

Array::Array(const StringName& class_name) : Array() {
	const Variant no_script;
	api.array_set_typed(this, GDEXTENSION_VARIANT_TYPE_OBJECT, &class_name, &no_script);
}

PackedStringArray::PackedStringArray(const std::vector<std::string>& texts) {
	constexpr int from_array = 2;
	const Array array;
	for (const std::string& text : texts) {
		array.push_back(text);
	}
	construct(from_array, &array);
}

std::string get_type_name(VariantType type) {
	String name;
	api.variant_get_type_name(type, &name);
	return name.utf8();
}

} // namespace tiltcard::binding
