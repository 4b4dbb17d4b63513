#include "binding/export_hook.h"

#include "binding/class_builder.h"
#include "binding/engine.h"

namespace tiltcard::binding {

namespace {

class ExportHook final : public Extends<EditorPlugin> {
public:
	static constexpr FixedString class_name{"TiltExportHook"};

	using Extends::Extends;

	void enter_tree() {
		constexpr const char* path = "res://addons/tiltcard/editor/export_plugin.gd";
		export_plugin = Variant(get_singleton<ResourceLoader>()).call("load"_name, path).call("new"_name);
		Variant(get_object()).call("add_export_plugin"_name, export_plugin);
	}

	void exit_tree() { Variant(get_object()).call("remove_export_plugin"_name, std::exchange(export_plugin, {})); }

private:
	Variant export_plugin;
};

} // namespace

void add_export_hook() {
	ClassBuilder<ExportHook> builder(ClassRecord::Exposure::internal);
	builder.override_method<&ExportHook::enter_tree>("_enter_tree"_name);
	builder.override_method<&ExportHook::exit_tree>("_exit_tree"_name);
	api.editor_add_plugin(&operator""_name < ExportHook::class_name>());
}

void remove_export_hook() {
	api.editor_remove_plugin(&operator""_name < ExportHook::class_name>());
}

} // namespace tiltcard::binding
