extends SceneTree
## Runs each test_* method of each test_*.gd under the folders named after "--".
## "--only=TEXT" keeps the tests whose file or method name contains TEXT.

const ErrorLog := preload("support/error_log.gd")

var _log := ErrorLog.new()
var _passed := 0
var _failed := 0


func _initialize():
	OS.add_logger(_log)
	print("Tests start")
	RenderingServer.set_default_clear_color(Color.BLACK)
	await process_frame
	root.position = Vector2i.ZERO
	await process_frame
	var only := ""
	var files: Array[String] = []
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--only="):
			only = argument.trim_prefix("--only=")
		else:
			files.append_array(_find_tests("res://tests".path_join(argument)))
	for file in files:
		await _run_file(file, only)
	OS.remove_logger(_log)
	print("Tests end")
	print("%d passed, %d failed" % [_passed, _failed])
	quit(1 if _failed > 0 else 0)


func _find_tests(folder: String) -> Array[String]:
	var found: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.begins_with("test_") and file.ends_with(".gd"):
			found.append(folder.path_join(file))
	return found


func _run_file(file: String, only: String):
	var script: GDScript = load(file)
	if script == null or not script.can_instantiate():
		_report(file, ["The script does not compile."] + _log.take_entries(), 0)
		return
	for method in script.get_script_method_list():
		var title := "%s: %s" % [file.trim_prefix("res://tests/"), method.name]
		if method.name.begins_with("test_") and (only.is_empty() or only in title):
			await _run_test(script, method.name, title)


func _run_test(script: GDScript, method: String, title: String):
	var started := Time.get_ticks_msec()
	var test = script.new()
	test.error_log = _log
	root.add_child(test)
	await test.before_each()
	await test.call(method)
	var failures: Array = test.failures
	if test.checks == 0:
		failures.append("The test checked nothing.")
	await test.tear_down()
	test.queue_free()
	await process_frame
	await process_frame
	for entry in _log.take_entries():
		failures.append("Godot printed: " + entry)
	_report(title, failures, Time.get_ticks_msec() - started)


func _report(title: String, failures: Array, milliseconds: int):
	print("%s %s (%d ms)" % ["ok  " if failures.is_empty() else "FAIL", title, milliseconds])
	for failure in failures:
		print("     - ", failure)
	if failures.is_empty():
		_passed += 1
	else:
		_failed += 1
