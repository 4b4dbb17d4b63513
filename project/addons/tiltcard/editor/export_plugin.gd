@tool
extends EditorExportPlugin
## Keeps the addon in an export of selected scenes or resources. Godot sees no dependency on an
## extension or on a shader include, and would leave both out. The library adds this plugin itself.
##
## A plugin cannot add to the list of files to export, but Godot adds whatever an autoload names.
## So each file is an autoload while that list is made, and no longer when the settings are exported.

const ADDON := "res://addons/tiltcard"
const FOLDERS: Array[String] = ["shaders", "finishes", "motions", "standalone"]

var _settings: Array[String] = []


func _get_name() -> String:
	return "TiltCard"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	var filter := get_export_preset().get_export_filter()
	if filter not in [EditorExportPreset.EXPORT_SELECTED_SCENES, EditorExportPreset.EXPORT_SELECTED_RESOURCES]:
		return
	_keep(ADDON.path_join("tiltcard.gdextension"))
	for folder in FOLDERS:
		_keep_folder(ADDON.path_join(folder))


func _export_file(_path: String, _type: String, _features: PackedStringArray) -> void:
	_remove_settings()


# An export that fails early reaches no file.
func _export_end() -> void:
	_remove_settings()


func _keep_folder(folder: String) -> void:
	if not DirAccess.dir_exists_absolute(folder):
		return
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			_keep_folder(folder.path_join(entry))
		else:
			_keep(folder.path_join(entry))


func _keep(path: String) -> void:
	_settings.append("autoload/tiltcard_export_%d" % _settings.size())
	ProjectSettings.set_setting(_settings[-1], path)


func _remove_settings() -> void:
	for setting in _settings:
		ProjectSettings.set_setting(setting, null)
	_settings.clear()
