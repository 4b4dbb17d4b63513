@tool
extends Control
## Drags the tilt_degrees of a card or stage. One drag is one step to undo.

## The tilt at the pad's edges.
const REACH_DEGREES := 45.0
const HEIGHT := 112.0
const SKETCH_SHAPE := Vector2(0.72, 1.0)
const SKETCH_CAMERA_DISTANCE := 2.5

var target: Node

var _is_dragging := false
var _tilt_before := Vector2.ZERO
var _drawn_tilt := Vector2.ZERO


func _init() -> void:
	name = "TiltPad"
	custom_minimum_size.y = HEIGHT * EditorInterface.get_editor_scale()
	mouse_default_cursor_shape = CURSOR_MOVE
	focus_mode = FOCUS_CLICK
	tooltip_text = "Drag to tilt, and Escape to cancel.\nRight-click to lay flat."


func _exit_tree() -> void:
	_end_drag(false)


# Undo, animation and the number fields change the tilt with no signal.
func _process(_delta: float) -> void:
	if _tilt() != _drawn_tilt:
		queue_redraw()


func _gui_input(event: InputEvent) -> void:
	if not is_instance_valid(target):
		return
	if event is InputEventMouseButton:
		_handle_button(event as InputEventMouseButton)
	elif _is_dragging and event is InputEventMouseMotion:
		_drag_to((event as InputEventMouseMotion).position)
	elif _is_dragging and event.is_action_pressed(&"ui_cancel"):
		_end_drag(false)
		accept_event()


func _draw() -> void:
	_drawn_tilt = _tilt()
	var editor_scale := EditorInterface.get_editor_scale()
	var accent := get_theme_color(&"accent_color", &"Editor")
	var ink := get_theme_color(&"font_color", &"Editor")
	var center := size / 2.0
	draw_rect(Rect2(Vector2.ZERO, size), get_theme_color(&"dark_color_2", &"Editor"))
	draw_line(Vector2(0, center.y), Vector2(size.x, center.y), Color(ink, 0.12))
	draw_line(Vector2(center.x, 0), Vector2(center.x, size.y), Color(ink, 0.12))
	var outline := _sketch(_drawn_tilt)
	draw_primitive(outline.slice(0, 4), [Color(accent, 0.2)], [])
	draw_polyline(outline, Color(ink, 0.7), editor_scale, true)
	var share := (_drawn_tilt / REACH_DEGREES).clampf(-1.0, 1.0)
	draw_circle(center + Vector2(share.x, -share.y) * _half_travel(), 4.0 * editor_scale, accent, true, -1.0, true)


func _handle_button(event: InputEventMouseButton) -> void:
	if event.button_index == MOUSE_BUTTON_LEFT and event.pressed:
		_is_dragging = true
		_tilt_before = _tilt()
		_drag_to(event.position)
	elif event.button_index == MOUSE_BUTTON_LEFT:
		_end_drag(true)
	elif event.button_index == MOUSE_BUTTON_RIGHT and event.pressed:
		if _is_dragging:
			_end_drag(false)
		else:
			_commit(_tilt(), Vector2.ZERO)


## The edge that the handle is dragged to rises, as it does under the pointer in a game.
func _drag_to(point: Vector2) -> void:
	var share := ((point - size / 2.0) / _half_travel()).clampf(-1.0, 1.0)
	target.set(&"tilt_degrees", (Vector2(share.x, -share.y) * REACH_DEGREES).round())


func _end_drag(keep: bool) -> void:
	if _is_dragging and is_instance_valid(target):
		var reached := _tilt()
		target.set(&"tilt_degrees", _tilt_before)
		if keep:
			_commit(_tilt_before, reached)
	_is_dragging = false


func _commit(before: Vector2, after: Vector2) -> void:
	if before == after:
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Tilt %s" % target.name, UndoRedo.MERGE_DISABLE, target)
	history.add_do_property(target, &"tilt_degrees", after)
	history.add_undo_property(target, &"tilt_degrees", before)
	history.commit_action()


func _tilt() -> Vector2:
	# The property is gone while the library is missing, after a failed reload.
	return target.get(&"tilt_degrees") if is_instance_valid(target) and "tilt_degrees" in target else Vector2.ZERO


func _half_travel() -> Vector2:
	return size / 2.0 - Vector2.ONE * 6.0 * EditorInterface.get_editor_scale()


## The closed outline of a card at `tilt`, in the middle of the pad.
func _sketch(tilt: Vector2) -> PackedVector2Array:
	var turn := Basis(Vector3.UP, deg_to_rad(tilt.x)) * Basis(Vector3.RIGHT, deg_to_rad(tilt.y))
	var points := PackedVector2Array()
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1), Vector2(-1, -1)]:
		var flat := corner * SKETCH_SHAPE / 2.0
		var turned := turn * Vector3(flat.x, flat.y, 0.0)
		var seen := Vector2(turned.x, turned.y) / (1.0 + turned.z / SKETCH_CAMERA_DISTANCE)
		points.append(size / 2.0 + seen * size.y * 0.68)
	return points
