#pragma once

#include "binding/interface.h"

#ifdef _WIN32
#define TILTCARD_EXPORT __declspec(dllexport)
#else
#define TILTCARD_EXPORT __attribute__((visibility("default")))
#endif

namespace tiltcard::binding {

// The parameter and result types of the library's entry point.
using FunctionResolver = GDExtensionInterfaceGetProcAddress;
using LibraryPointer = GDExtensionClassLibraryPtr;
using LibraryInitialization = GDExtensionInitialization;
using EntryResult = GDExtensionBool;

struct LibraryCallbacks {
	void (*register_classes)();
	// Runs after the classes are unregistered. State that holds engine values must be freed here, since the
	// engine is gone before static destructors run.
	void (*free_state)();
};

// Loads the C interface and fills in `initialization`. `callbacks` must outlive the library.
// Returns false, with an error, if the engine lacks a function of the interface.
bool initialize_library(FunctionResolver resolve, LibraryPointer library, LibraryInitialization& initialization,
                        LibraryCallbacks& callbacks);

} // namespace tiltcard::binding
