extends "res://tests/support/card_case.gd"
## Touch, sticks, focus, sensors, and the pointer from afar.


func touch(index: int, at: Vector2, pressed: bool):
	send_touch(index, at, pressed)
	await wait_frames(2)


func drag(index: int, to: Vector2, relative := Vector2.ZERO):
	var event := InputEventScreenDrag.new()
	event.index = index
	event.position = to
	event.relative = relative
	send_event(event)
	await wait_frames(2)


func push_stick(to: Vector2):
	send_right_stick(to, 1)
	await wait_until_idle()


func add_focused_card(properties := {}) -> TiltCard:
	var card := add_white_card({focus_mode = FOCUS_ALL}.merged(properties))
	await tap_pad(JOY_BUTTON_Y)
	card.grab_focus()
	return card


func test_a_touch_is_followed_and_a_second_finger_is_not():
	for emulates in [true, false]:
		override_property(Input, "emulate_mouse_from_touch", emulates)
		var card := add_white_card()
		var presses := record_signal(card.pressed)
		await wait_frames(2)
		await touch(0, CARD.get_center() + Vector2(-50, 0), true)
		await drag(0, CARD.get_center() + Vector2(50, 0))
		await touch(1, CARD.get_center() + Vector2(0, 100), true)
		await drag(1, CARD.get_center() + Vector2(-90, 100))
		await wait_until_idle()
		check_near(card.get_current_tilt(), Vector2(11, 0), 0.01, "following, emulation %s" % emulates)
		await touch(1, CARD.get_center(), false)
		await touch(0, CARD.get_center() + Vector2(50, 0), false)
		await wait_until_idle()
		check_equal([card.get_current_tilt(), presses.size()], [Vector2.ZERO, 1], "after the lift, emulation %s" % emulates)
		card.free()


func test_a_touch_reaches_a_control_where_it_is_drawn():
	override_property(Input, "emulate_mouse_from_touch", false)
	var card := add_card({tilt_degrees = Vector2(40, 20), interactive = false})
	var events := record_signal(add_block(add_holder(card), Rect2(0, 0, 40, 40), Color.WHITE).gui_input)
	await wait_frames(2)
	await touch(0, project_to_window(card, Vector2(10, 20)), true)
	await drag(0, project_to_window(card, Vector2(150, 200)))
	await touch(0, project_to_window(card, Vector2(150, 200)), false)
	if check_equal(events.size(), 3, "events"):
		check_near(events[0][0].position, Vector2(10, 20), 0.1, "the touch")
		check_near(events[1][0].position, Vector2(150, 200), 0.1, "the drag")


func test_a_list_still_scrolls_under_a_finger_and_presses_nothing():
	override_property(Input, "emulate_touch_from_mouse", true)
	var scroll = add_node(ScrollContainer.new(), {position = Vector2(100, 50), size = Vector2(300, 300)})
	var column = add_node(VBoxContainer.new(), {}, scroll)
	for i in 6:
		add_white_card({custom_minimum_size = Vector2(200, 150)}, column)
	var card: TiltCard = column.get_child(1)
	var presses := record_signal(card.pressed)
	await wait_frames(3)
	await touch(0, Vector2(150, 300), true)
	check(card.is_hovered(), "hovered on touch")
	for step in 4:
		await drag(0, Vector2(150, 280 - 20 * step), Vector2(0, -20))
	await touch(0, Vector2(150, 220), false)
	await wait_until_idle()
	check(scroll.scroll_vertical >= 60, "scrolled by %d" % scroll.scroll_vertical)
	check_equal([card.get_current_tilt(), presses.size()], [Vector2.ZERO, 0], "tilt and presses")


func test_the_right_stick_leans_the_focused_card_past_a_dead_zone():
	var other := add_white_card({position = Vector2.ZERO})
	var sprite = add_node(TiltCard2D.new(), {texture = TestTextures.create_solid(Vector2i(20, 20)), focused = true})
	var card := await add_focused_card()
	await push_stick(Vector2(0, -1))
	check_near(card.get_current_tilt(), Vector2(0, 16), 0.01, "pushed up")
	await push_stick(Vector2(0.6, 0))
	check_near(card.get_current_tilt(), Vector2(11, 0), 0.01, "halfway out of the dead zone")
	check_equal([other.get_current_tilt(), sprite.get_current_tilt()], [Vector2.ZERO, card.get_current_tilt()], "the others")
	await push_stick(Vector2(0.15, 0.1))
	check_equal(card.get_current_tilt(), Vector2.ZERO, "in the dead zone")
	await push_stick(Vector2.ZERO)


func test_named_actions_stand_in_for_the_stick():
	for side in ["left", "right", "up", "down"]:
		InputMap.add_action("lean_" + side)
		add_cleanup(InputMap.erase_action.bind("lean_" + side))
		await override_setting("tiltcard/input/action_" + side, "lean_" + side)
	var card := await add_focused_card()
	Input.action_press("lean_left")
	await wait_until_idle()
	check_near(card.get_current_tilt(), Vector2(-22, 0), 0.01, "the lean")
	Input.action_release("lean_left")
	ProjectSettings.set_setting("tiltcard/input/action_up", "jump")
	await wait_frames(3)
	check_one_error(["tiltcard/input/action_up", "jump", "Input Map"])
	card.free()


func test_the_stick_and_the_pointer_hand_over_without_a_jump():
	var card := await add_focused_card()
	await move_pointer(CARD.position + Vector2(0, 140))
	await wait_until_idle()
	var event := InputEventJoypadMotion.new()
	event.axis = JOY_AXIS_RIGHT_X
	for push in [1.0, 0.0]:
		event = event.duplicate()
		event.axis_value = push
		send_event(event)
		for frame in 45:
			var before := card.get_current_tilt().x
			await wait_frames()
			check(absf(card.get_current_tilt().x - before) < 5.6, "a step of the hand-over")
		check_near(card.get_current_tilt().x, 22.0 if push else -22.0, 0.2, "its end")


func is_lifted(card: TiltCard) -> bool:
	return card.face_to_local(Vector2.ZERO).x < -1.0


func test_focus_lifts_a_card_and_accept_presses_it():
	var motion := TiltMotion.new()
	var first := await add_focused_card({motion = motion, position = Vector2(10, 100)})
	var second := add_white_card({motion = motion, focus_mode = FOCUS_ALL})
	var presses := record_signal(second.pressed)
	await wait_until_idle()
	check_equal([is_lifted(first), is_lifted(second)], [true, false], "at first")
	await tap_pad(JOY_BUTTON_DPAD_RIGHT)
	await wait_until_idle()
	check_equal([is_lifted(first), is_lifted(second)], [false, true], "after the d-pad")
	for pressed in [true, false]:
		var accept := InputEventAction.new()
		accept.action = "ui_accept"
		accept.pressed = pressed
		send_event(accept)
		await wait_frames(2)
	check_equal(presses.size(), 1, "presses")
	await click_at(Vector2(100, 200))
	await move_pointer(OUTSIDE_POSITION)
	await wait_until_idle()
	check_equal([first.has_focus(), is_lifted(first)], [true, false], "focus from a click lifts nothing")


func test_a_card_can_follow_the_pointer_anywhere():
	var card := add_white_card({pointer_range = TiltCard.POINTER_RANGE_WINDOW})
	await move_pointer(Vector2(480, 0))
	await wait_until_idle()
	check_near(card.get_current_tilt(), Vector2(11, 16), 0.01, "up and to the right")
	await move_pointer(Vector2(0, 240))
	await wait_until_idle()
	check_near(card.get_current_tilt(), Vector2(-22, 0), 0.01, "far left")


func hold_device(degrees: float):
	Input.set_gravity(9.8 * Vector3(0.0, -sin(deg_to_rad(degrees)), -cos(deg_to_rad(degrees))))


func test_gravity_is_level_however_the_device_is_first_held():
	add_cleanup(Input.set_gravity.bind(Vector3.ZERO))
	hold_device(40.0)
	var card := add_white_card({sensor = TiltCard.SENSOR_GRAVITY})
	await wait_frames(30)
	check_near(card.get_current_tilt(), Vector2.ZERO, 0.01, "at the start")
	hold_device(50.0)
	await wait_frames(30)
	check_near(card.get_current_tilt(), Vector2(0, 7.4), 0.5, "tipped by ten degrees")
	TiltMotion.level_sensors()
	await wait_frames(60)
	check_near(card.get_current_tilt(), Vector2.ZERO, 0.05, "levelled again")


func test_the_gyroscope_turns_the_card():
	add_cleanup(Input.set_gyroscope.bind(Vector3.ZERO))
	var card := add_white_card({sensor = TiltCard.SENSOR_GYROSCOPE})
	await wait_frames(2)
	Input.set_gyroscope(Vector3(0.0, 1.05, 0.0))
	await wait_frames(10)
	Input.set_gyroscope(Vector3.ZERO)
	await wait_frames(30)
	check_near(card.get_current_tilt(), Vector2(-10.3, 0), 0.6, "after a turn of ten degrees")


func test_with_sensors_that_read_zero_the_mouse_still_works():
	var card := add_white_card({sensor = TiltCard.SENSOR_GRAVITY})
	await wait_frames(5)
	check_equal(card.get_current_tilt(), Vector2.ZERO, "level")
	await move_pointer(CARD.get_center() + Vector2(50, 0))
	await wait_until_idle()
	check_near(card.get_current_tilt(), Vector2(11, 0), 0.01, "under the mouse")
