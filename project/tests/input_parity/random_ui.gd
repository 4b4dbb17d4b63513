extends SubViewport
## A seeded random UI, built with tilted cards or with plain containers. Its handlers log what they see, and
## change the scene. Two of these with one seed must write the same log.

const TestTextures := preload("../support/textures.gd")

const CELL_SIZE := Vector2(320, 400)
const CARD_SIZE := Vector2(200, 260)
const INNER_SIZE := Vector2(90, 110)
const SIGNALS := ["mouse_entered", "mouse_exited", "focus_entered", "focus_exited", "item_rect_changed", "resized", "pressed",
		"toggled", "value_changed", "text_changed", "item_selected", "child_entered_tree", "child_order_changed"]

var entries: Array[String] = []
## The cards, or the nodes in their place. Each has the metadata "outer", the face that it is on, if there is one.
var faces := []
## The face through which the current event was mapped, or null.
var event_face: CanvasItem

var _uses_cards: bool
## While the engine asks for drag data, or a Control polls the pointer, the canvas is shifted: see docs/limits.md.
var _is_in_query := false
var _random := RandomNumberGenerator.new()
var _nodes: Array[CanvasItem] = []


class RoundControl extends Control:
	var on_pick: Callable

	func _has_point(point: Vector2) -> bool:
		on_pick.call()
		return point.distance_to(size / 2.0) < minf(size.x, size.y) / 2.0 + 0.21


class ScriptedControl extends ColorRect:
	var on_event: Callable

	func _gui_input(event: InputEvent):
		on_event.call(event)


func _init(seed_value: int, uses_cards: bool):
	_uses_cards = uses_cards
	_random.seed = seed_value
	size = Vector2i(3 * CELL_SIZE.x, CELL_SIZE.y)


func _ready():
	var root: CanvasItem = _add(Control.new() as CanvasItem if _random.randf() < 0.7 else Node2D.new(), self)
	root.set("size", Vector2(size))
	root.set("layout_direction", Control.LAYOUT_DIRECTION_RTL if _random.randf() < 0.2 else Control.LAYOUT_DIRECTION_LTR)
	for column in 3:
		_add_face(root, Vector2(column * CELL_SIZE.x, 0) + (CELL_SIZE - CARD_SIZE) / 2.0, CARD_SIZE, null)
	notify_mouse_entered()


func send_event(event: InputEvent):
	push_input(event, true)
	_is_in_query = false


func stop_logging():
	_nodes.clear()


## Call it once the layout is done.
func start_logging():
	for node in _nodes:
		for signal_name in SIGNALS:
			if node.has_signal(signal_name) and not (signal_name == "pressed" and node in faces):
				node.connect(signal_name, _on_signal.bind(node, signal_name))
		if node is Control:
			node.gui_input.connect(_on_gui_input.bind(node))


## Every property that a displacement could leak through, of every node.
func describe_state() -> String:
	var values := [canvas_transform if not (_is_in_query or gui_is_dragging()) else Transform2D.IDENTITY, global_canvas_transform]
	for node in _nodes:
		values.append([node.position, node.global_position, node.scale, node.get_child_count(), node.is_blocking_signals()])
		if node is Control:
			values.append([node.size, node.get_begin(), node.get_end(), node.mouse_behavior_recursive, node.has_focus()])
			values.append(["value", "text", "button_pressed", "caret_column"].map(node.get))
	return str(values)


func describe_tree() -> String:
	return "\n".join(_nodes.map(func(node): return "%s at %s %s" % [get_path_to(node), node.global_position,
			["size", "mouse_filter", "mouse_behavior_recursive", "clip_contents", "tilt_degrees", "elevation"].map(node.get)]))


## The flat rectangle of a face, in the viewport.
func get_face_rect(face: CanvasItem) -> Rect2:
	return Rect2(face.global_position, face.get_meta("size"))


## Where `point` of the flat UI is drawn, if it is on `face`.
func project_point(point: Vector2, face: CanvasItem) -> Vector2:
	while _uses_cards and face:
		point = face.global_position + face.face_to_local(point - face.global_position)
		face = face.get_meta("outer") if face.has_meta("outer") else null
	return point


func _add(node: CanvasItem, parent: Node) -> CanvasItem:
	node.name = "N%d%s" % [_nodes.size(), "Face" if node.has_meta("size") else node.get_class()]
	_nodes.append(node)
	parent.add_child(node)
	return node


func _get_random_vector(low: Vector2, high: Vector2) -> Vector2:
	return Vector2(_random.randf_range(low.x, high.x), _random.randf_range(low.y, high.y)).round()


func _add_face(parent: Node, corner: Vector2, face_size: Vector2, outer: CanvasItem):
	var is_sprite := _random.randf() < 0.25
	var face: CanvasItem
	if is_sprite:
		face = TiltCard2D.new() if _uses_cards else Sprite2D.new()
		face.texture = TestTextures.create_solid(Vector2i(face_size))
		face.centered = false
	else:
		face = TiltCard.new() as Control if _uses_cards else MarginContainer.new()
		face.mouse_filter = _random.randi() % 3 as Control.MouseFilter
		face.clip_contents = _random.randf() < 0.3
	face.set_meta("size", face_size)
	_add(face, parent)
	face.set("size", face_size)
	face.position = corner
	face.set_meta("outer", outer)
	face.set("tilt_degrees", _get_random_vector(Vector2(-40, -30), Vector2(40, 30)))
	face.set("elevation", _random.randi_range(0, 1) * 4.0)
	face.set("interactive", false)
	faces.append(face)
	for group_index in _random.randi_range(1, 3):
		var group := _add(Control.new() as CanvasItem if _random.randf() < 0.7 else Node2D.new(), face)
		group.set("mouse_filter", Control.MOUSE_FILTER_IGNORE if group_index > 0 else _random.randi() % 3)
		group.set("size", face_size)
		group.position = Vector2.ZERO
		for index in _random.randi_range(1, 4):
			_add_control(group, face, face_size)
		if outer == null and group_index == 0 and _random.randf() < 0.5:
			_add_face(group, _get_random_vector(Vector2(20, 20), face_size - INNER_SIZE - Vector2(20, 20)), INNER_SIZE, face)
	var back: Control = TiltLayer.new() if _uses_cards else Control.new()
	back.set("side", TiltLayer.CARD_SIDE_BACK)
	back.visible = _uses_cards
	face.add_child(back)
	back.add_child(ColorRect.new())
	back.get_child(0).size = face_size


func _add_control(parent: Node, face: CanvasItem, face_size: Vector2):
	var control: Control = [Button, CheckBox, HSlider, LineEdit, ColorRect, ColorRect, RoundControl, ScriptedControl,
			TextureButton, ItemList][_random.randi() % 10].new()
	if control is RoundControl:
		control.on_pick = _check_unchanged
	elif control is ScriptedControl:
		control.on_event = _on_gui_input.bind(control)
	elif control is TextureButton:
		control.texture_click_mask = BitMap.new()
		control.texture_click_mask.create(Vector2i(30, 30))
		control.texture_click_mask.set_bit_rect(Rect2i(5, 5, 15, 20), true)
	elif control is ItemList:
		control.add_item("a")
		control.add_item("b")
	if control is ColorRect:
		control.mouse_filter = _random.randi() % 3 as Control.MouseFilter
		control.set_drag_forwarding(_get_test_drag_data.bind(control), _can_drop.bind(control), _drop.bind(control))
	if control is LineEdit:
		control.add_theme_constant_override("minimum_character_width", 1)
		control.context_menu_enabled = false
	_add(control, parent)
	control.set_meta("face", face)
	control.size = _get_random_vector(0.35 * face_size, 0.45 * face_size)
	control.position = _get_random_vector(Vector2(8, 8), face_size - control.size - Vector2(8, 8))
	control.set_meta("start", control.position)


func _log(node: Node, what: String):
	entries.append("%s %s %s" % [node.name, what, describe_state()])


## Runs inside the engine's pick, as often as the addon predicts it, so it logs only a node out of place.
func _check_unchanged():
	for node in _nodes:
		var has_moved: bool = node.has_meta("start") and node.position.distance_to(node.get_meta("start")) > 3.0
		var is_group_displaced: bool = node.get_parent() in faces and node.get_parent() is Control and node.position != Vector2.ZERO
		if has_moved or is_group_displaced or node.scale != Vector2.ONE:
			entries.append("%s is displaced in _has_point" % node.name)


func _on_signal(...arguments):
	_log(arguments[-2], arguments[-1])


## A position is logged only in the pixels of the face that the event was mapped through.
func _format_position(control: Control, point: Vector2) -> String:
	if control == event_face and _uses_cards:
		point = control.local_to_face(point)
	var is_comparable: bool = event_face and (control == event_face or control.get_meta("face", self) == event_face)
	return str(point.snappedf(0.1)) if is_comparable else ""


func _on_gui_input(event: InputEvent, control: Control):
	_is_in_query = false
	_log(control, "%s %s %s" % [event.get_class(), event.is_pressed(), _format_position(control, event.position) if "position" in event else ""])
	_is_in_query = (control is ItemList or control is LineEdit) and (not event is InputEventKey or event.is_action("ui_accept"))
	if not (event is InputEventMouseButton and control.has_meta("start")):
		return
	match _random.randi() % 6:
		0:
			control.accept_event()
		1 when not event.is_pressed():
			var offset := Vector2(2, 1) if control.position == control.get_meta("start") else Vector2(-2, -1)
			control.position += offset
			# The engine adds the offset to the position that it passes to the parents.
			event_face = null
		2:
			var copy := control.get_parent().duplicate(0)
			entries.append("copy at %s with %d children" % [copy.position, copy.get_child_count(true)])
			copy.free()
		3:
			var other: CanvasItem = _nodes[_random.randi() % _nodes.size()]
			if other is ColorRect:
				other.mouse_behavior_recursive = _random.randi() % 3 as Control.MouseBehaviorRecursive


func _log_query(control: Control, what: String, point: Vector2):
	_is_in_query = true
	_log(control, "%s %s" % [what, _format_position(control, point)])
	_is_in_query = false


func _get_test_drag_data(point: Vector2, control: Control) -> String:
	_log_query(control, "drag", point)
	return control.name


func _can_drop(point: Vector2, _data: String, control: Control) -> bool:
	_log_query(control, "can drop", point)
	return true


func _drop(point: Vector2, data: String, control: Control):
	_log_query(control, "drop " + data, point)
