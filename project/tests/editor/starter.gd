@tool
extends EditorPlugin
## Starts the test runner once the editor is up. An editor started with --script has two scene
## trees, and prints errors, so the runner is put on the tree that the editor made.


func _ready():
	# With no window manager the editor may never gain focus, and would idle at ten frames a second.
	for setting in ["low_processor_mode_sleep_usec", "unfocused_low_processor_mode_sleep_usec"]:
		EditorInterface.get_editor_settings().set_setting("interface/editor/" + setting, 1000)
	await EditorInterface.get_resource_filesystem().filesystem_changed
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().process_frame
	var runner := GDScript.new()
	runner.source_code = '@tool\nextends "res://tests/run_tests.gd"'
	runner.reload()
	get_tree().set_script(runner)
	get_tree().call("_initialize")
