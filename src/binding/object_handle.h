#pragma once

#include "binding/variant.h"

namespace tiltcard::binding {

// A non-owning, nullable pointer to an engine object. It is the base of the generated classes.
class ObjectHandle {
public:
	ObjectHandle() = default;
	explicit ObjectHandle(ObjectPointer object) : pointer(object) {}

	ObjectPointer get_pointer() const { return pointer; }
	explicit operator bool() const { return pointer != nullptr; }
	bool operator==(const ObjectHandle&) const = default;

	// Returns a null handle if the object is null or of another class.
	template <class Class> Class as() const {
		const auto get_name = operator""_name < Class::class_name > ;
		if constexpr (requires { Class::is_addon_class; }) {
			// The engine gives an extension's class the tag of its base.
			return Class(pointer != nullptr && get_class_name() == get_name() ? pointer : nullptr);
		} else {
			static void* const tag = api.classdb_get_class_tag(&get_name());
			return Class(pointer != nullptr && tag != nullptr ? api.object_cast_to(pointer, tag) : nullptr);
		}
	}

	// Zero for a null handle.
	std::uint64_t get_instance_id() const { return pointer != nullptr ? api.object_get_instance_id(pointer) : 0; }
	StringName get_class_name() const {
		StringName name;
		api.object_get_class_name(pointer, api.library, &name);
		return name;
	}
	bool has_script_method(const StringName& method) const {
		return api.object_has_script_method(pointer, &method) != 0;
	}
	void destroy() const { api.object_destroy(pointer); }

private:
	ObjectPointer pointer = nullptr;
};

// A handle that becomes null when its object is freed.
template <class Class> class Weak {
public:
	Weak() = default;
	Weak(const Class& object) : id(object.get_instance_id()) {}

	Class get() const { return Class(id != 0 ? api.object_get_instance_from_id(id) : nullptr); }
	std::uint64_t get_instance_id() const { return id; }
	bool operator==(const Weak&) const = default;

private:
	std::uint64_t id = 0;
};

// Shares the ownership of a reference-counted object.
template <class Class> class Ref {
public:
	Ref() = default;
	Ref(const Class& shared) : object(shared) {
		if (object) {
			object.init_ref();
		}
	}
	Ref(const Ref& other) : Ref(other.object) {}
	Ref(Ref&& other) noexcept : object(std::exchange(other.object, {})) {}
	Ref& operator=(Ref other) noexcept {
		std::swap(object, other.object);
		return *this;
	}
	~Ref() {
		if (object && object.unreference()) {
			object.destroy();
		}
	}

	// Takes over a reference that is already counted.
	static Ref adopt(ObjectPointer counted) {
		Ref reference;
		reference.object = Class(counted);
		return reference;
	}

	const Class* operator->() const { return &object; }
	const Class& operator*() const { return object; }
	explicit operator bool() const { return static_cast<bool>(object); }
	bool operator==(const Ref&) const = default;

private:
	Class object;
};

template <std::derived_from<ObjectHandle> Class> struct TypeTraits<Class> {
	using Type = ObjectPointer;
	using Handle = Class;
	static constexpr VariantType variant_type = GDEXTENSION_VARIANT_TYPE_OBJECT;

	static Type encode(const Class& object) { return object.get_pointer(); }
	static Class take(Type object) { return Class(object); }
	static Class cast(Type object) { return ObjectHandle(object).as<Class>(); }
	// GDScript passes a null object as a null argument pointer.
	static Class borrow(const void* value) {
		return Class(value != nullptr ? *static_cast<const Type*>(value) : nullptr);
	}
	static void give(const Class& object, void* result) { *static_cast<Type*>(result) = object.get_pointer(); }
};

template <class Class> struct TypeTraits<Ref<Class>> {
	using Type = ObjectPointer;
	using Handle = Class;
	static constexpr VariantType variant_type = GDEXTENSION_VARIANT_TYPE_OBJECT;

	static Type encode(const Ref<Class>& object) { return object->get_pointer(); }
	static Ref<Class> take(Type object) { return Ref<Class>::adopt(object); }
	static Ref<Class> cast(Type object) { return TypeTraits<Class>::cast(object); }
	static Ref<Class> borrow(const void* value) { return TypeTraits<Class>::borrow(value); }
	static void give(const Ref<Class>& object, void* result) { api.ref_set_object(result, object->get_pointer()); }
};

} // namespace tiltcard::binding
