#pragma once

#include "binding/type_traits.h"

#include <expected>
#include <memory>
#include <span>
#include <vector>

namespace tiltcard::binding {

class Variant {
public:
	static constexpr VariantType variant_type = GDEXTENSION_VARIANT_TYPE_NIL;

	Variant() = default;
	Variant(const Variant& other) { api.variant_new_copy(this, &other); }
	Variant(Variant&& other) noexcept : storage(std::exchange(other.storage, {})) {}
	Variant& operator=(Variant other) noexcept {
		std::swap(storage, other.storage);
		return *this;
	}
	~Variant() {
		if (storage[0] != 0) {
			api.variant_destroy(this);
		}
	}

	template <class Value, VariantType Type = TypeTraits<Value>::variant_type>
	    requires(Type != GDEXTENSION_VARIANT_TYPE_NIL)
	Variant(const Value& value) {
		static const GDExtensionVariantFromTypeConstructorFunc wrap = api.get_variant_from_type_constructor(Type);
		typename TypeTraits<Value>::Type encoded = TypeTraits<Value>::encode(value);
		wrap(this, &encoded);
	}
	Variant(const char* text) : Variant(String(text)) {}
	Variant(const std::string& text) : Variant(String(text)) {}

	VariantType type() const { return api.variant_get_type(this); }
	bool is_nil() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }

	bool converts_to(VariantType requested) const {
		return type() == requested || api.variant_can_convert_strict(type(), requested) != 0;
	}

	// Whether as<Value>() loses nothing. An object must be alive and of the right class, or null.
	template <class Value> bool holds() const {
		constexpr VariantType requested = TypeTraits<Value>::variant_type;
		if constexpr (requested == GDEXTENSION_VARIANT_TYPE_OBJECT) {
			return is_nil() || (type() == requested && (is_null_object() || as<Value>()));
		} else {
			return requested == GDEXTENSION_VARIANT_TYPE_NIL || converts_to(requested);
		}
	}

	// An object that is freed, or of another class, comes out null.
	template <class Value> Value as() const {
		constexpr VariantType requested = TypeTraits<Value>::variant_type;
		if constexpr (requested == GDEXTENSION_VARIANT_TYPE_NIL) {
			return *this;
		} else if constexpr (requested == GDEXTENSION_VARIANT_TYPE_OBJECT) {
			return TypeTraits<Value>::cast(get_live_object());
		} else {
			static const GDExtensionTypeFromVariantConstructorFunc unwrap =
			    api.get_variant_to_type_constructor(requested);
			typename TypeTraits<Value>::Type encoded{};
			// The engine constructs over it, and even an empty Array owns memory.
			std::destroy_at(&encoded);
			unwrap(&encoded, const_cast<Variant*>(this)); // NOLINT(*-const-cast): it is only read.
			return TypeTraits<Value>::take(std::move(encoded));
		}
	}

	// Calls `method` by name. A failed call is reported as an error, and returns nil.
	template <class... Arguments> Variant call(const StringName& method, const Arguments&... arguments) const {
		const std::array<Variant, sizeof...(Arguments)> values{Variant(arguments)...};
		return unwrap_or_report(try_call(method, values));
	}

	// These two report a `key` that the value does not accept.
	Variant operator[](const Variant& key) const;
	void set(const Variant& key, const Variant& value);
	// The items of any kind of array.
	std::vector<Variant> items() const;
	std::string to_string() const;

private:
	using Result = std::expected<Variant, std::string>;

	static Variant unwrap_or_report(Result result);
	Result try_call(const StringName& method, std::span<const Variant> arguments) const;
	ObjectPointer get_live_object() const;
	bool is_null_object() const { return api.variant_get_object_instance_id(this) == 0; }

	std::array<std::uint64_t, 3> storage{};
};

class Array : public Builtin<GDEXTENSION_VARIANT_TYPE_ARRAY, sizeof(void*)> {
public:
	Array() { construct(0, nullptr); }
	// A typed array of objects.
	explicit Array(const StringName& class_name);

	void push_back(const Variant& item) const { Variant(*this).call("push_back"_name, item); }
	std::vector<Variant> items() const { return Variant(*this).items(); }
};

class Dictionary : public Builtin<GDEXTENSION_VARIANT_TYPE_DICTIONARY, sizeof(void*)> {
public:
	Dictionary() { construct(0, nullptr); }

	void set(const Variant& key, const Variant& value) const { Variant(*this).set(key, value); }
};

class PackedStringArray : public Builtin<GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY, 2 * sizeof(void*)> {
public:
	PackedStringArray() = default;
	explicit PackedStringArray(const std::vector<std::string>& texts);
};

std::string get_type_name(VariantType type);

} // namespace tiltcard::binding
