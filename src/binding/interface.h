#pragma once

#include <gdextension_interface.h>

#include <string>

namespace tiltcard::binding {

// No other layer names a type of the C interface.
using ObjectPointer = GDExtensionObjectPtr;
using VariantType = GDExtensionVariantType;

// clang-format off
#define TILTCARD_INTERFACE_FUNCTIONS(X) \
	X(array_set_typed, GDExtensionInterfaceArraySetTyped) \
	X(callable_custom_create2, GDExtensionInterfaceCallableCustomCreate2) \
	X(callable_custom_get_userdata, GDExtensionInterfaceCallableCustomGetUserData) \
	X(classdb_construct_object2, GDExtensionInterfaceClassdbConstructObject2) \
	X(classdb_get_class_tag, GDExtensionInterfaceClassdbGetClassTag) \
	X(classdb_get_method_bind, GDExtensionInterfaceClassdbGetMethodBind) \
	X(classdb_register_extension_class5, GDExtensionInterfaceClassdbRegisterExtensionClass5) \
	X(classdb_register_extension_class_integer_constant, GDExtensionInterfaceClassdbRegisterExtensionClassIntegerConstant) \
	X(classdb_register_extension_class_method, GDExtensionInterfaceClassdbRegisterExtensionClassMethod) \
	X(classdb_register_extension_class_property, GDExtensionInterfaceClassdbRegisterExtensionClassProperty) \
	X(classdb_register_extension_class_property_group, GDExtensionInterfaceClassdbRegisterExtensionClassPropertyGroup) \
	X(classdb_register_extension_class_signal, GDExtensionInterfaceClassdbRegisterExtensionClassSignal) \
	X(classdb_unregister_extension_class, GDExtensionInterfaceClassdbUnregisterExtensionClass) \
	X(editor_add_plugin, GDExtensionInterfaceEditorAddPlugin) \
	X(editor_help_load_xml_from_utf8_chars, GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars) \
	X(editor_remove_plugin, GDExtensionInterfaceEditorRemovePlugin) \
	X(get_variant_from_type_constructor, GDExtensionInterfaceGetVariantFromTypeConstructor) \
	X(get_variant_to_type_constructor, GDExtensionInterfaceGetVariantToTypeConstructor) \
	X(global_get_singleton, GDExtensionInterfaceGlobalGetSingleton) \
	X(image_ptrw, GDExtensionInterfaceImagePtrw) \
	X(object_cast_to, GDExtensionInterfaceObjectCastTo) \
	X(object_destroy, GDExtensionInterfaceObjectDestroy) \
	X(object_free_instance_binding, GDExtensionInterfaceObjectFreeInstanceBinding) \
	X(object_get_class_name, GDExtensionInterfaceObjectGetClassName) \
	X(object_get_instance_binding, GDExtensionInterfaceObjectGetInstanceBinding) \
	X(object_get_instance_from_id, GDExtensionInterfaceObjectGetInstanceFromId) \
	X(object_get_instance_id, GDExtensionInterfaceObjectGetInstanceId) \
	X(object_has_script_method, GDExtensionInterfaceObjectHasScriptMethod) \
	X(object_method_bind_ptrcall, GDExtensionInterfaceObjectMethodBindPtrcall) \
	X(object_set_instance, GDExtensionInterfaceObjectSetInstance) \
	X(print_error, GDExtensionInterfacePrintError) \
	X(ref_set_object, GDExtensionInterfaceRefSetObject) \
	X(string_name_new_with_latin1_chars, GDExtensionInterfaceStringNameNewWithLatin1Chars) \
	X(string_name_new_with_utf8_chars_and_len, GDExtensionInterfaceStringNameNewWithUtf8CharsAndLen) \
	X(string_new_with_utf8_chars_and_len2, GDExtensionInterfaceStringNewWithUtf8CharsAndLen2) \
	X(string_to_utf8_chars, GDExtensionInterfaceStringToUtf8Chars) \
	X(variant_call, GDExtensionInterfaceVariantCall) \
	X(variant_can_convert_strict, GDExtensionInterfaceVariantCanConvertStrict) \
	X(variant_destroy, GDExtensionInterfaceVariantDestroy) \
	X(variant_get, GDExtensionInterfaceVariantGet) \
	X(variant_get_object_instance_id, GDExtensionInterfaceVariantGetObjectInstanceId) \
	X(variant_get_ptr_constructor, GDExtensionInterfaceVariantGetPtrConstructor) \
	X(variant_get_ptr_destructor, GDExtensionInterfaceVariantGetPtrDestructor) \
	X(variant_get_type, GDExtensionInterfaceVariantGetType) \
	X(variant_get_type_name, GDExtensionInterfaceVariantGetTypeName) \
	X(variant_new_copy, GDExtensionInterfaceVariantNewCopy) \
	X(variant_set, GDExtensionInterfaceVariantSet) \
	X(variant_stringify, GDExtensionInterfaceVariantStringify)
// clang-format on

// Godot's C interface.
struct Interface {
#define TILTCARD_DECLARE(name, Type) Type name = nullptr;
	TILTCARD_INTERFACE_FUNCTIONS(TILTCARD_DECLARE)
#undef TILTCARD_DECLARE

	GDExtensionClassLibraryPtr library = nullptr;
};

inline constinit Interface api;

inline void print_error(const std::string& message) {
	api.print_error(message.c_str(), "TiltCard", "addons/tiltcard", 0, 0);
}

// A string literal as a template argument.
template <std::size_t Size> struct FixedString {
	consteval FixedString(const char (&source)[Size]) { // NOLINT(*-avoid-c-arrays)
		for (std::size_t index = 0; index < Size; ++index) {
			text[index] = source[index];
		}
	}

	char text[Size]{}; // NOLINT(*-avoid-c-arrays)
};

} // namespace tiltcard::binding
