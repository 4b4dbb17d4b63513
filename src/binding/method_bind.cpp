#include "binding/method_bind.h"

namespace tiltcard::binding {

[[gnu::noinline]] GDExtensionMethodBindPtr MethodBind::resolve() {
	if (is_missing) {
		return nullptr;
	}
	const StringName owner(class_name);
	const StringName name(method_name);
	resolved = api.classdb_get_method_bind(&owner, &name, hash);
	if (resolved == nullptr) {
		is_missing = true;
		print_error("TiltCard: this build of Godot has no " + std::string(class_name) + "." + method_name +
		            "() with hash " + std::to_string(hash) + ". Calls to it are skipped.");
	}
	return resolved;
}

} // namespace tiltcard::binding
