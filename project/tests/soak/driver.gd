extends Control
## Does random things to cards in a window, two SubViewports, a second view of one, and a scene that comes and goes.

const ResourceFixtures := preload("resource_fixtures.gd")

const MOST_NODES := 90
const MAX_DEPTH := 5

var operations := 0
var operations_in_signals := 0
## The viewports that are drawn, but for the main window.
var viewports: Array[Viewport] = []
var is_quiet := false

var _fixtures: ResourceFixtures
## Each holds nodes, and lasts as long as the driver.
var _roots: Array[Node] = []
var _nodes: Array[int] = []
var _signal_depth := 0
var _pointer := Vector2.ZERO
var _is_button_down := false


func _init(seed_value: int):
	_fixtures = ResourceFixtures.new(seed_value)
	mouse_filter = MOUSE_FILTER_IGNORE


func _ready():
	var frame := SubViewportContainer.new()
	frame.position = Vector2(320, 0)
	viewports.assign([SubViewport.new(), SubViewport.new(), Window.new()])
	for viewport in viewports:
		viewport.size = Vector2i(220, 220)
	viewports[1].render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewports[2].position = Vector2i(320, 255)
	frame.add_child(viewports[0])
	var layer := CanvasLayer.new()
	layer.offset = Vector2(0, 240)
	var plain := Control.new()
	for node in [frame, viewports[1], viewports[2], layer, plain]:
		add_child(node)
	_roots.assign([plain, plain, layer] + viewports)
	var second_view := SubViewport.new()
	second_view.size = viewports[1].size
	second_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	second_view.world_2d = viewports[1].world_2d
	add_child(second_view)
	viewports.append(second_view)


func get_nodes() -> Array:
	return _nodes.map(instance_from_id).filter(func(node): return node != null and not node.is_queued_for_deletion())


func run_operation():
	operations += 1
	var node := _pick_node()
	var roll := _fixtures.random.randi() % 100
	if node == null or roll < 14:
		_create_node(node)
	elif roll < 19:
		_free_node(node)
	elif roll < 21:
		_duplicate_node(node)
	elif roll < 29:
		_move_node(node)
	elif roll < 74:
		_change_property(node)
	elif roll < 82:
		_call_method(node)
	elif roll < 84:
		_fixtures.change_shared_resource()
		viewports[1].canvas_transform.origin.x = 2000 if _fixtures.roll_probability(0.3) else 0
	elif _signal_depth == 0:
		_send_input()


func swap_scene():
	var root_node: Node = _fixtures.pick_item(_roots)
	for child in root_node.get_children():
		child.free()
	var scene := _fixtures.create_holder()
	for i in 4:
		scene.add_child(_fixtures.create_card())
		scene.get_child(i).add_child(_fixtures.create_part())
	root_node.add_child(scene)
	_track_node(scene)


## The nodes that show, each with the stored properties that are not at their defaults.
func describe_state(node: Node = self, indent := "") -> String:
	if node is CanvasItem and not node.visible:
		return ""
	var text := indent + node.get_class()
	for property in node.get_property_list():
		var value = node.get(property.name)
		if property.usage & PROPERTY_USAGE_STORAGE and value != ClassDB.class_get_property_default_value(node.get_class(), property.name):
			text += " %s=%s" % [property.name, value]
	return text + "\n" + "".join(node.get_children().map(describe_state.bind(indent + "  ")))


func release_input():
	if _is_button_down:
		_send_button()


func _pick_node() -> CanvasItem:
	while _nodes:
		var index := _fixtures.random.randi() % _nodes.size()
		var node := instance_from_id(_nodes[index]) as CanvasItem
		if node and node.is_inside_tree():
			return node
		_nodes.remove_at(index)
	return null


func _track_node(node: Node):
	if node is CanvasItem:
		_nodes.append(node.get_instance_id())
	for signal_name in ["hover_started", "hover_ended", "pressed", "flipped", "mouse_entered", "focus_entered"]:
		if node.has_signal(signal_name) and not node.is_connected(signal_name, _on_signal):
			node.connect(signal_name, _on_signal.bind(signal_name in ["hover_started", "hover_ended", "flipped"]))
	for child in node.get_children():
		_track_node(child)


# The engine sends its own signals while it walks the tree, where only properties may change.
func _on_signal(is_from_a_card: bool):
	if is_quiet or _signal_depth > 0:
		return
	_signal_depth += 1
	operations_in_signals += 1
	if is_from_a_card:
		run_operation()
	elif _pick_node():
		operations += 1
		_pick_node().set("tilt_degrees", _fixtures.create_vector(-30, 30))
	_signal_depth -= 1


func _get_depth(node: Node) -> int:
	return 0 if node in _roots else 1 + _get_depth(node.get_parent())


func _get_height(node: Node) -> int:
	return 1 + node.get_children().map(_get_height).reduce(maxi, 0)


func _pick_parent(node: Node, preferred_parent: Node) -> Node:
	var fits := preferred_parent and preferred_parent != node and not node.is_ancestor_of(preferred_parent) and _get_depth(preferred_parent) + _get_height(node) <= MAX_DEPTH
	return preferred_parent if fits else _fixtures.pick_item(_roots)


func _add_node(created: Node, preferred_parent: Node):
	_pick_parent(created, preferred_parent).add_child(created)
	_track_node(created)


func _create_node(near: Node):
	if _nodes.size() >= MOST_NODES:
		_free_node(near)
		return
	var maker: Callable = _fixtures.pick_item([_fixtures.create_card, _fixtures.create_card, _fixtures.create_part, _fixtures.create_part, _fixtures.create_part, _fixtures.create_holder])
	_add_node(maker.call(), near if maker == _fixtures.create_part or _fixtures.roll_probability(0.4) else null)


func _free_node(node: Node):
	if _signal_depth > 0 or _fixtures.roll_probability(0.5):
		node.queue_free()
	else:
		node.free()


func _duplicate_node(node: Node):
	if _nodes.size() < MOST_NODES:
		_add_node(node.duplicate(DUPLICATE_GROUPS), node.get_parent())


func _move_node(node: Node):
	if _fixtures.roll_probability(0.3):
		node.get_parent().move_child(node, _fixtures.random.randi() % node.get_parent().get_child_count())
	else:
		node.reparent(_pick_parent(node, _pick_node() if _fixtures.roll_probability(0.6) else null), false)


func _change_property(node: Node):
	for attempt in 8:
		var setting := _fixtures.pick_setting()
		var is_amount: bool = setting[0].begins_with("finish_amount") and node.has_method("flip")
		if setting[0] in node or is_amount:
			node.set(setting[0], setting[1])
			return


func _call_method(node: Node):
	if node.has_method("flip"):
		node.callv.call(_fixtures.pick_item(["flip", "flip", "punch", "refresh_face", "get_current_tilt"]), [])
		node.hit_test(node.face_to_local(node.local_to_face(_fixtures.create_vector(-50, 150))))
	elif node is Control and node.focus_mode == FOCUS_ALL and node.is_visible_in_tree():
		node.grab_focus()


func _send_input():
	match _fixtures.random.randi() % 8:
		0, 1:
			_send_button()
		2:
			var key := InputEventKey.new()
			key.keycode = _fixtures.pick_item([KEY_TAB, KEY_ENTER])
			_send_down_and_up(key)
		3:
			var touch := InputEventScreenTouch.new()
			touch.position = _pointer
			touch.index = _fixtures.random.randi() % 2
			_send_down_and_up(touch)
		_:
			var motion := InputEventMouseMotion.new()
			_pointer = _fixtures.pick_item([Vector2.ZERO, Vector2(320, 0), Vector2(0, 240), Vector2(320, 255)]) + _fixtures.create_vector(10, 200)
			motion.position = _pointer
			motion.button_mask = int(_is_button_down)
			_send_event(motion)


func _send_button():
	var button := InputEventMouseButton.new()
	_is_button_down = not _is_button_down
	button.button_index = MOUSE_BUTTON_LEFT
	button.pressed = _is_button_down
	button.button_mask = int(_is_button_down)
	button.position = _pointer
	_send_event(button)


func _send_down_and_up(event: InputEvent):
	for pressed in [true, false]:
		event.pressed = pressed
		_send_event(event.duplicate())


func _send_event(event: InputEvent):
	Input.parse_input_event(event)
	Input.flush_buffered_events()
