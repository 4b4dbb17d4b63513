extends "res://tests/support/card_case.gd"
## A random UI on tilted cards behaves as the same UI in plain containers, given the same events mapped through
## the tilt. TILTCARD_SCENES sets how many UIs are tried, and TILTCARD_FIRST_SEED which.

signal deferred_calls_done

const RandomUi := preload("random_ui.gd")

const ACTION_COUNT := 40
const DEFAULT_SCENE_COUNT := 12
## A TiltCard2D on another with no Control above, twice; and a drag from a Control whose mouse behaviour is disabled.
const REGRESSION_SEEDS := [171, 291, 356]
## Off every pixel boundary, so that rounding in the mapping decides nothing.
const SUBPIXEL_OFFSET := Vector2(0.37, 0.37)
## The engine starts a drag after 10 pixels, which both UIs must exceed in the same event.
const MIN_DRAG_DISTANCE := 45.0

var random := RandomNumberGenerator.new()
## With cards, and plain.
var ui_pair := []
var pointer := {face_index = -1, point = Vector2(5, 5)}
var last_positions := [Vector2.ZERO, Vector2.ZERO]
var button_mask := 0


## Returns a point of the flat UI on the face `face_index`, which no inner card covers, flat or tilted.
func choose_point(face_index: int) -> Dictionary:
	var face: CanvasItem = ui_pair[0].faces[face_index]
	var rect: Rect2 = ui_pair[0].get_face_rect(face).grow(-2)
	var inner_cards: Array = ui_pair[0].faces.filter(func(other): return other.get_meta("outer", self) == face)
	while true:
		var point := (rect.position + rect.size * Vector2(random.randf(), random.randf())).floor() + SUBPIXEL_OFFSET
		var is_covered := func(inner): return ui_pair[0].get_face_rect(inner).grow(2).has_point(point) or inner.hit_test(point - inner.global_position)
		if not inner_cards.any(is_covered):
			return {face_index = face_index, point = point}
	return {}


## On an inner card, only points under which the outer face is the same, flat or tilted, are comparable.
func is_comparable(target: Dictionary) -> bool:
	var face: CanvasItem = ui_pair[0].faces[target.face_index]
	if not face.has_meta("outer"):
		return true
	var on_outer: Vector2 = face.global_position + face.face_to_local(target.point - face.global_position)
	var outer: CanvasItem = face.get_meta("outer")
	return outer.find_children("N*", "Control", true, false).all(func(control):
		if control == face or face.is_ancestor_of(control):
			return true
		var rect: Rect2 = control.get_global_rect()
		var is_near: bool = rect.grow(4).has_point(target.point) or rect.grow(4).has_point(on_outer)
		var is_uniform: bool = control.get_class() in ["Control", "ColorRect", "Button", "CheckBox"] and not control is RandomUi.RoundControl
		return not is_near or (is_uniform and rect.grow(-4).has_point(target.point) and rect.grow(-4).has_point(on_outer)))


func choose_target(face_index := -1) -> Dictionary:
	for attempt in 50:
		var target := choose_point(face_index if face_index >= 0 else random.randi() % ui_pair[0].faces.size())
		if is_comparable(target) and target.point.distance_to(pointer.point) > MIN_DRAG_DISTANCE:
			return target
	return pointer


func send_to_both(event: InputEvent):
	for index in 2:
		var ui = ui_pair[index]
		var copy := event.duplicate()
		if "position" in copy:
			ui.event_face = ui.faces[pointer.face_index] if pointer.face_index >= 0 else null
			copy.position = ui.project_point(pointer.point, ui.event_face)
			copy.set("relative", copy.position - last_positions[index])
			copy.set("button_mask", button_mask)
			last_positions[index] = copy.position
		ui.send_event(copy)
	await wait_for_deferred_calls()


func wait_for_deferred_calls():
	deferred_calls_done.emit.call_deferred()
	await deferred_calls_done


func move_pointer_to(target: Dictionary):
	pointer = target
	await send_to_both(InputEventMouseMotion.new())


func send_button(button: MouseButton, is_pressed: bool):
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_pressed
	button_mask = 1 << (button - 1) if is_pressed else 0
	await send_to_both(event)


func send_touch_gesture():
	var mouse := pointer
	pointer = choose_target()
	var touch := InputEventScreenTouch.new()
	touch.pressed = true
	await send_to_both(touch)
	pointer = choose_target(pointer.face_index)
	await send_to_both(InputEventScreenDrag.new())
	await send_to_both(InputEventScreenTouch.new())
	pointer = mouse


func send_key():
	var key := InputEventKey.new()
	key.keycode = [KEY_TAB, KEY_SPACE, KEY_A, KEY_RIGHT, KEY_DOWN][random.randi() % 5]
	key.unicode = key.keycode if key.keycode < 128 else 0
	for is_pressed in [true, false]:
		key.pressed = is_pressed
		await send_to_both(key)


func run_action():
	match random.randi() % 8:
		0:
			await move_pointer_to({face_index = -1, point = Vector2(5, 5)})
		1:
			await send_touch_gesture()
		2:
			await send_key()
		3, 4:
			await move_pointer_to(choose_target())
			await send_button(MOUSE_BUTTON_LEFT, true)
			if pointer.face_index >= 0:
				await move_pointer_to(choose_target(pointer.face_index))
			if ui_pair[1].gui_is_dragging():
				await move_pointer_to(choose_target())
			await send_button(MOUSE_BUTTON_LEFT, false)
		_:
			await move_pointer_to(choose_target())
			var button: MouseButton = [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_WHEEL_DOWN][random.randi() % 3]
			await send_button(button, true)
			await send_button(button, false)
	# A handler may have moved a Control under the pointer. Only a card would notice that with no event.
	await move_pointer_to(pointer)
	await wait_frames()


func check_logs(what: String) -> bool:
	var logs := ui_pair.map(func(ui): return ui.entries + [ui.describe_state()])
	for ui in ui_pair:
		ui.entries.clear()
	var index := 0
	while index < mini(logs[0].size(), logs[1].size()) and logs[0][index] == logs[1][index]:
		index += 1
	if logs[0] != logs[1]:
		print(logs.map(func(entries): return entries.map(func(entry): return entry.get_slice(" [[", 0).left(60))))
	var pair := logs.map(func(entries): return entries[index] if index < entries.size() else "")
	var column := 0
	while column < mini(pair[0].length(), pair[1].length()) and pair[0][column] == pair[1][column]:
		column += 1
	var excerpts := pair.map(func(entry): return "%s...%s" % [entry.left(50), entry.substr(maxi(column - 40, 0), 80)])
	return check(logs[0] == logs[1], "%s, entry %d at %s: got %s, expected %s" % ([what, index, pointer] + excerpts))


func test_cards_and_plain_containers_give_the_same_signals_and_state():
	var entry_count := 0
	var first_seed := OS.get_environment("TILTCARD_FIRST_SEED").to_int()
	var scene_count := OS.get_environment("TILTCARD_SCENES").to_int() if OS.has_environment("TILTCARD_SCENES") else DEFAULT_SCENE_COUNT
	for seed_value in range(first_seed, first_seed + scene_count) + REGRESSION_SEEDS:
		random.seed = seed_value
		pointer = {face_index = -1, point = Vector2(5, 5)}
		# Viewports in one window share one focus.
		ui_pair = [true, false].map(func(uses_cards): return add_node(RandomUi.new(seed_value, uses_cards), {}, add_node(Window.new(), {visible = false})))
		await wait_frames(3)
		for ui in ui_pair:
			ui.start_logging()
		for action_index in ACTION_COUNT:
			await run_action()
			entry_count += ui_pair[0].entries.size()
			if not check_logs("seed %d, action %d" % [seed_value, action_index]):
				print(ui_pair[0].describe_tree())
				break
		for ui in ui_pair:
			ui.stop_logging()
			ui.get_parent().free()
	check(entry_count > 100 * scene_count, "the handlers ran, %d times" % entry_count)
