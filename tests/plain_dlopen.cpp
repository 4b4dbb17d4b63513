// Godot opens extensions with RTLD_DEEPBIND, which AddressSanitizer refuses. Preloaded, this drops the flag.

#include <dlfcn.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" __attribute__((visibility("default"))) void* dlopen(const char* file, int mode) {
	static const auto next = reinterpret_cast<decltype(&dlopen)>(dlsym(RTLD_NEXT, "dlopen"));
	return next(file, mode & ~RTLD_DEEPBIND);
}
