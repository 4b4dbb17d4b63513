#include "binding/library.h"

#include "binding/class_record.h"
#include "binding/editor_help.h"
#include "binding/export_hook.h"

namespace tiltcard::binding {

namespace {

void initialize_level(void* callbacks, GDExtensionInitializationLevel level) {
	if (level == GDEXTENSION_INITIALIZATION_SCENE) {
		static_cast<LibraryCallbacks*>(callbacks)->register_classes();
	} else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
		load_editor_help();
		add_export_hook();
	}
}

void deinitialize_level(void* callbacks, GDExtensionInitializationLevel level) {
	if (level == GDEXTENSION_INITIALIZATION_SCENE) {
		ClassRecord::unregister_all();
		static_cast<LibraryCallbacks*>(callbacks)->free_state();
	} else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
		remove_export_hook();
	}
}

} // namespace

bool initialize_library(FunctionResolver resolve, LibraryPointer library, LibraryInitialization& initialization,
                        LibraryCallbacks& callbacks) {
	std::string missing_names;
	const auto load_function = [&]<class Function>(Function& function, const char* name) {
		function = reinterpret_cast<Function>(resolve(name));
		// Only editor builds have the editor's functions.
		if (function == nullptr && !std::string_view(name).starts_with("editor_")) {
			missing_names += std::string(" ") + name;
		}
	};
#define TILTCARD_LOAD(name, Type) load_function(api.name, #name);
	TILTCARD_INTERFACE_FUNCTIONS(TILTCARD_LOAD)
#undef TILTCARD_LOAD
	api.library = library;
	initialization = {GDEXTENSION_INITIALIZATION_SCENE, &callbacks, initialize_level, deinitialize_level};
	if (!missing_names.empty() && api.print_error != nullptr) {
		print_error("TiltCard: this build of Godot lacks the interface functions" + missing_names +
		            ". It must be 4.5 or later, built with deprecated=yes.");
	}
	return missing_names.empty();
}

} // namespace tiltcard::binding
