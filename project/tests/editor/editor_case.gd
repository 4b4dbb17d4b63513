@tool
extends "res://tests/support/test_case.gd"
## The base of the tests that run inside the editor. tools/editor_tests.sh runs them on a copy of
## the project, since they save scenes and replace the library.

const FOLDER := "res://tests/editor/"
const CLASSES := ["TiltCard", "TiltCard2D", "TiltLayer", "TiltStage", "TiltMotion", "TiltFinish"]

var scene: Node


# The editor's window is slow to draw in software, so it is drawn only for a picture.
func before_each():
	RenderingServer.viewport_set_update_mode(get_tree().root.get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_DISABLED)
	await wait_frames()


func wait_for(condition: Callable, what: String, seconds := 30.0) -> bool:
	var deadline := Time.get_ticks_msec() + seconds * 1000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await wait_frames()
	return check(condition.call(), "waiting for " + what)


## Opens a scene in the 2D view. It is closed, unsaved, when the test ends.
func open(file: String):
	EditorInterface.open_scene_from_path(FOLDER + file)
	EditorInterface.set_main_screen_editor("2D")
	add_cleanup(EditorInterface.close_scene)
	await wait_frames(2)
	scene = EditorInterface.get_edited_scene_root()


func select(path: NodePath) -> Node:
	var node := scene.get_node(path)
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await wait_frames(2)
	return node


func history() -> UndoRedo:
	var manager := EditorInterface.get_editor_undo_redo()
	return manager.get_history_undo_redo(manager.get_object_history_id(scene))


func undo():
	await press_key(KEY_Z | KEY_MASK_CTRL)


func redo():
	await press_key(KEY_Z | KEY_MASK_CTRL | KEY_MASK_SHIFT)


func press_key(keys: int):
	for pressed in [true, false]:
		var event := InputEventKey.new()
		event.keycode = (keys & KEY_CODE_MASK) as Key
		event.ctrl_pressed = keys & KEY_MASK_CTRL != 0
		event.shift_pressed = keys & KEY_MASK_SHIFT != 0
		event.pressed = pressed
		send_event(event)
	await wait_frames(2)


## The editor's own nodes of a class, internal ones included.
func find_all(type: String, under: Node = EditorInterface.get_base_control()) -> Array[Node]:
	return under.find_children("*", type, true, false)


func in_inspector(node_name: String) -> Control:
	return EditorInterface.get_inspector().find_child(node_name, true, false)


## The inspector's row for each property that it shows.
func inspector_rows() -> Dictionary:
	var rows := {}
	for row: EditorProperty in find_all("EditorProperty", EditorInterface.get_inspector()):
		rows[row.get_edited_property()] = row
	return rows


func center_of(control: Control) -> Vector2:
	var window := control.get_window()
	return control.get_global_rect().get_center() + Vector2(window.position if window.is_embedded() else Vector2i.ZERO)


## The editor draws only after a change, so this waits for no frame that may never come.
func current_picture(viewport: Viewport) -> Image:
	var window := get_tree().root.get_viewport_rid()
	RenderingServer.viewport_set_update_mode(window, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
	await wait_frames(2)
	RenderingServer.viewport_set_update_mode(window, RenderingServer.VIEWPORT_UPDATE_DISABLED)
	var image := viewport.get_texture().get_image()
	image.convert(Image.FORMAT_RGBA8)
	return image


## The edited scene as the 2D view shows it, without gizmos.
func scene_picture() -> Image:
	return await current_picture(EditorInterface.get_editor_viewport_2d())


## Where a point of a node is in that picture.
func in_scene_picture(node: CanvasItem, point: Vector2) -> Vector2:
	return node.get_viewport_transform() * node.get_global_transform() * point


func in_window(node: CanvasItem, point: Vector2) -> Vector2:
	return EditorInterface.get_editor_viewport_2d().get_parent().global_position + in_scene_picture(node, point)


## Saves the whole editor's picture in out/editor, to look at.
func screenshot(title: String):
	var image := await current_picture(get_tree().root)
	image.save_png(OS.get_environment("TILTCARD_SCREENSHOTS").path_join(title + ".png"))


## The text of the edited scene, as the editor saves it.
func saved_text() -> String:
	EditorInterface.save_scene_as(scene.scene_file_path, false)
	return FileAccess.get_file_as_string(scene.scene_file_path)
