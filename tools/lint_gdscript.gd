extends SceneTree
## Compiles every script of the project with warnings as errors. lint_gdscript.sh runs it.

enum Level { IGNORE, WARN, ERROR }

const WARNINGS := "debug/gdscript/warnings/"
const TESTS := "res://tests/"

var _failed := 0


func _initialize() -> void:
	var scripts := _find_scripts("res://")
	_raise_warnings()
	await _check(scripts.filter(func(path: String) -> bool: return not path.begins_with(TESTS)), Level.ERROR)
	await _check(scripts.filter(func(path: String) -> bool: return path.begins_with(TESTS)), Level.IGNORE)
	print("%d scripts checked, %d failed" % [scripts.size(), _failed])
	quit(1 if _failed > 0 else 0)


func _find_scripts(folder: String) -> Array[String]:
	var found: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			found.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		found.append_array(_find_scripts(folder.path_join(child)))
	return found


func _raise_warnings() -> void:
	for setting in ProjectSettings.get_property_list():
		var path: String = setting.name
		if path.begins_with(WARNINGS) and is_same(ProjectSettings.get_setting(path), Level.WARN):
			ProjectSettings.set_setting(path, Level.ERROR)
	ProjectSettings.set_setting(WARNINGS + "enable", true)
	# Godot spares addons by default: 4.5 with the first setting, and later versions with the second.
	ProjectSettings.set_setting(WARNINGS + "exclude_addons", false)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})


func _check(paths: Array, untyped: Level) -> void:
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", untyped)
	# The parser takes up new settings on a deferred signal.
	await process_frame
	await process_frame
	for path: String in paths:
		var script := load(path) as GDScript
		if script == null or script.reload(true) != OK:
			_failed += 1
