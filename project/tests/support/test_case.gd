extends Control
## The base of every test file. Each test gets a fresh one in the root window, to add its nodes to.
## Frames are a fixed 1/60 s long.

const TestTextures := preload("textures.gd")
const Pixels := preload("pixels.gd")
const Formula := preload("formula.gd")

var error_log
var failures: Array[String] = []
var checks := 0
## See wait_frames(). The tests of input look at no picture but those that they capture.
var drawn_frame_count := 0 if "input" in get_script().resource_path else 1

var _undo: Array[Callable] = []
var _pointer := Vector2.ZERO
var _buttons := 0
var _has_warped := false
var _is_window_drawn := true


func _init():
	mouse_filter = MOUSE_FILTER_IGNORE
	size = Vector2(640, 480)


func before_each():
	await resize_window(Vector2i(size))
	await move_pointer(Vector2(-50, -50))


## Sets a property of something that outlives the test, and puts it back afterwards.
func override_property(object: Object, property: StringName, value):
	add_cleanup(object.set.bind(property, object.get(property)))
	object.set(property, value)


func add_cleanup(action: Callable):
	_undo.push_front(action)


func tear_down():
	for action in _undo:
		action.call()
	if _has_warped:
		OS.execute("xdotool", ["mousemove", 1900, 1070])
		await wait_for_system_events()


## Sets `properties` on `node`, and adds it under `parent`, or under the test.
func add_node(node: Node, properties := {}, parent: Node = null):
	for property in properties:
		if not property in node:
			check(false, "%s has no property %s" % [node.get_class(), property])
		node.set(property, properties[property])
	(parent if parent else self).add_child(node)
	return node


func check(condition: bool, what: String) -> bool:
	checks += 1
	if not condition:
		failures.append(what)
	return condition


func check_equal(actual, expected, what: String) -> bool:
	return check(actual == expected, "%s: got %s, expected %s" % [what, actual, expected])


## For numbers and Vector2s.
func check_near(actual, expected, tolerance: float, what: String) -> bool:
	var distance: float = actual.distance_to(expected) if actual is Vector2 else absf(actual - expected)
	return check(distance <= tolerance, "%s: got %s, expected %s within %s" % [what, actual, expected, tolerance])


## Checks that no channel of any pixel differs by more than `levels` of 255.
func check_same_image(actual: Image, expected: Image, levels: float, what: String) -> bool:
	var difference := Pixels.get_max_difference(actual, expected)
	if difference > levels:
		save_debug_image(actual, what + " actual")
		save_debug_image(expected, what + " expected")
	return check(difference <= levels, "%s: pictures differ by %d/255, over %d" % [what, difference, levels])


## Checks that Godot printed exactly one error since the last call, and that it holds each of `parts`.
func check_one_error(parts: Array):
	var entries: Array[String] = error_log.take_entries()
	if check_equal(entries.size(), 1, "errors that mention %s, among %s" % [parts, entries]):
		for part in parts:
			check(part in entries[0], "'%s' is missing from the error '%s'" % [part, entries[0]])


## Saves a picture in the checkout's out/tests folder, to look at.
func save_debug_image(image: Image, title: String):
	var folder := ProjectSettings.globalize_path("res://").path_join("../out/tests")
	DirAccess.make_dir_recursive_absolute(folder)
	var file := "%s %s.png" % [RenderingServer.get_current_rendering_method(), title]
	image.save_png(folder.path_join(file.validate_filename().replace(" ", "_")))


## The addon renders each of these frames. The window, which is slow to draw in software, is drawn in the last
## `drawn_frame_count` of them.
func wait_frames(count := 1):
	for index in count:
		_set_window_drawn(count - index <= drawn_frame_count)
		await get_tree().process_frame
	_set_window_drawn(true)


## The next frame that is drawn.
func capture_frame(viewport: Viewport = null) -> Image:
	await RenderingServer.frame_post_draw
	var image := (viewport if viewport else get_viewport()).get_texture().get_image()
	image.convert(Image.FORMAT_RGBA8)
	return image


## Delivers an event as a device would, in window pixels.
func send_event(event: InputEvent):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func send_touch(finger: int, at: Vector2, pressed: bool):
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = at
	event.pressed = pressed
	send_event(event)


func send_right_stick(to: Vector2, device := 0):
	for axis in 2:
		var event := InputEventJoypadMotion.new()
		event.device = device
		event.axis = JOY_AXIS_RIGHT_Y if axis == 1 else JOY_AXIS_RIGHT_X
		event.axis_value = to[axis]
		send_event(event)


func tap_key(key: Key, shift := false):
	for pressed in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.unicode = key if key < 128 else 0
		event.pressed = pressed
		event.shift_pressed = shift
		send_event(event)
		await wait_frames(2)


func tap_pad(button: JoyButton):
	for pressed in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = pressed
		send_event(event)
		await wait_frames(2)


func move_pointer(to: Vector2):
	var event := InputEventMouseMotion.new()
	event.relative = to - _pointer
	_pointer = to
	await wait_frames()
	_send_mouse(event)
	await wait_frames(2)


## Moves the system's pointer, for what asks the system where that is. It leaves when the test ends.
func warp_pointer(to: Vector2i):
	_has_warped = true
	OS.execute("xdotool", ["mousemove", get_window().position.x + to.x, get_window().position.y + to.y])
	await wait_for_system_events()


## Waits for what the window system has yet to report, which takes real time and not frames.
func wait_for_system_events():
	for i in 4:
		OS.delay_msec(25)
		await wait_frames()


func resize_window(to: Vector2i):
	if get_window().size != to:
		get_window().size = to
		await wait_for_system_events()


func set_button(pressed: bool, button := MOUSE_BUTTON_LEFT):
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = pressed
	var bit := 1 << (button - 1)
	_buttons = _buttons | bit if pressed else _buttons & ~bit
	_send_mouse(event)
	await wait_frames(2)


func click_at(at: Vector2):
	await move_pointer(at)
	await set_button(true)
	await set_button(false)


## Returns an array that gains an entry each time `source` fires.
func record_signal(source: Signal) -> Array:
	var calls := []
	var listener := func(...arguments): calls.append(arguments)
	source.connect(listener)
	# Godot crashes on quitting if a lambda is still connected to a server.
	add_cleanup(func():
		if source.get_object() != null:
			source.disconnect(listener))
	return calls


# A write to the server makes the addon poll, and asks for a frame in low-processor mode.
func _set_window_drawn(is_drawn: bool):
	if is_drawn != _is_window_drawn and (is_drawn or not OS.low_processor_usage_mode):
		_is_window_drawn = is_drawn
		var mode := RenderingServer.VIEWPORT_UPDATE_ALWAYS if is_drawn else RenderingServer.VIEWPORT_UPDATE_DISABLED
		RenderingServer.viewport_set_update_mode(get_tree().root.get_viewport_rid(), mode)


func _send_mouse(event: InputEventMouse):
	event.position = _pointer
	event.global_position = _pointer
	event.button_mask = _buttons
	send_event(event)
