// Loads a library as Godot would, calls its entry point and unloads it. No class is registered:
// that takes the engine.
#include <stdio.h>

#include <gdextension_interface.h>

#ifdef _WIN32
#include <windows.h>
#define OPEN(path) LoadLibraryA(path)
#define FIND(library, name) GetProcAddress(library, name)
#define CLOSE(library) FreeLibrary(library)
#define IS_LOADED(path) (GetModuleHandleA(path) != NULL)
#else
#include <dlfcn.h>
#define OPEN(path) dlopen(path, RTLD_NOW)
#define FIND(library, name) dlsym(library, name)
#define CLOSE(library) dlclose(library)
#define IS_LOADED(path) (dlopen(path, RTLD_NOW | RTLD_NOLOAD) != NULL)
#endif

static int request_count = 0;

static void ignore_call(void) {}

// The entry point only stores the functions that it requests, and fails if one is null.
static GDExtensionInterfaceFunctionPtr count_request(const char* name) {
	(void)name;
	++request_count;
	return ignore_call;
}

static int report_failure(const char* reason) {
	fprintf(stderr, "%s\n", reason);
	return 1;
}

int main(int count, char** arguments) {
	if (count != 2) {
		return report_failure("usage: load_library LIBRARY");
	}
	void* library = OPEN(arguments[1]);
	if (library == NULL) {
		return report_failure("The library does not load.");
	}
	const GDExtensionInitializationFunction entry_point =
	    (GDExtensionInitializationFunction)FIND(library, "tiltcard_init");
	GDExtensionInitialization initialization = {0};
	if (entry_point == NULL || !entry_point(count_request, NULL, &initialization)) {
		return report_failure("Its entry point is missing or fails.");
	}
	if (request_count == 0 || initialization.minimum_initialization_level != GDEXTENSION_INITIALIZATION_SCENE ||
	    initialization.initialize == NULL || initialization.deinitialize == NULL) {
		return report_failure("Its entry point does not fill in the GDExtensionInitialization.");
	}
	// A web page never unloads a module.
#ifndef __EMSCRIPTEN__
	CLOSE(library);
	if (IS_LOADED(arguments[1])) {
		return report_failure("It stays loaded, so hot reload would keep running the old code.");
	}
#endif
	return 0;
}
