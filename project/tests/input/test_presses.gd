extends "res://tests/support/card_case.gd"
## What counts as a press of a card, and what a press survives.

var card: TiltCard
var presses: Array


class AcceptingControl extends ColorRect:
	var event_count := 0

	func _gui_input(event: InputEvent):
		if event is InputEventMouseButton:
			event_count += 1
			accept_event()


class ReleaseBlocker extends Node:
	func _input(event: InputEvent):
		if event is InputEventMouseButton and not event.is_pressed():
			get_viewport().set_input_as_handled()


func before_each():
	await super()
	card = add_white_card()
	presses = record_signal(card.pressed)
	await wait_frames(2)


func right_click_at(point: Vector2):
	await move_pointer(point)
	await set_button(true, MOUSE_BUTTON_RIGHT)
	await set_button(false, MOUSE_BUTTON_RIGHT)


func test_a_click_that_a_child_accepts_is_no_press():
	for filter in [MOUSE_FILTER_STOP, MOUSE_FILTER_PASS]:
		var by_signal := add_block(card, Rect2(), Color.RED, {mouse_filter = filter})
		by_signal.gui_input.connect(func(_event): by_signal.accept_event())
		await click_at(CARD.get_center())
		by_signal.free()
		var by_method: AcceptingControl = add_node(AcceptingControl.new(), {mouse_filter = filter}, card)
		await click_at(CARD.get_center())
		check_equal([presses.size(), by_method.event_count], [0, 2], "presses and events with mouse_filter %d" % filter)
		by_method.free()
	add_block(card, Rect2(), Color.RED).gui_input.connect(func(_event): pass)
	await click_at(CARD.get_center())
	check_equal(presses.size(), 1, "presses through a child that only observes")


func test_a_release_that_input_handles_is_no_press():
	add_node(ReleaseBlocker.new())
	await click_at(CARD.get_center())
	check_equal(presses.size(), 0, "presses")


func test_a_drag_within_one_frame_is_no_press():
	card.gui_input.connect(func(event):
		if event is InputEventMouseMotion and event.button_mask:
			card.position += event.relative)
	await move_pointer(CARD.get_center())
	await set_button(true)
	var motion := InputEventMouseMotion.new()
	motion.relative = Vector2(60, 0)
	motion.position = CARD.get_center() + motion.relative
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	send_event(motion)
	_pointer = motion.position
	await set_button(false)
	check(card.position.x > CARD.position.x + 40.0, "the card has moved")
	check_equal(presses.size(), 0, "presses")


func test_a_right_click_through_any_child_is_a_secondary_press():
	var secondary_presses := record_signal(card.secondary_pressed)
	for child in [Panel.new(), Button.new()]:
		add_node(child, {}, card)
		await right_click_at(CARD.get_center())
		child.free()
	check_equal([presses.size(), secondary_presses.size()], [0, 2], "presses and secondary presses")


func test_a_long_touch_is_a_secondary_press_only_if_that_has_a_listener():
	var hold_touch := func():
		send_touch(0, CARD.get_center(), true)
		await wait_frames(40)
		send_touch(0, CARD.get_center(), false)
		await wait_frames(3)
	await hold_touch.call()
	check_equal(presses.size(), 1, "presses with no listener")
	var secondary_presses := record_signal(card.secondary_pressed)
	await hold_touch.call()
	check_equal([presses.size(), secondary_presses.size()], [1, 1], "presses and secondary presses")


func test_reparenting_during_a_press_keeps_the_hover_and_the_press():
	var hovers := [card.hover_started, card.hover_ended].map(record_signal)
	await move_pointer(CARD.position + Vector2(30, 30))
	await wait_until_idle()
	await set_button(true)
	var tilt := card.get_current_tilt()
	card.reparent(add_holder(self))
	await wait_frames(2)
	check_near(card.get_current_tilt(), tilt, 0.1, "the tilt")
	await set_button(false)
	check_equal([presses.size()] + hovers.map(len), [1, 1, 0], "pressed, hover_started and hover_ended")


func test_a_pooled_card_returns_at_rest_with_no_stale_signal():
	card.motion = load("res://addons/tiltcard/motions/heavy.tres")
	await move_pointer(CARD.position + Vector2(30, 30))
	await wait_until_idle()
	await set_button(true)
	card.flip()
	await wait_frames(2)
	remove_child(card)
	await set_button(false)
	await move_pointer(OUTSIDE_POSITION)
	var signals := [card.hover_started, card.hover_ended, card.flipped].map(record_signal)
	add_child(card)
	await wait_frames(2)
	check_near(card.get_current_tilt(), Vector2.ZERO, 0.01, "the tilt")
	check(not card.is_flipping() and not card.is_hovered() and not card.face_up, "the card is at rest, face down")
	await wait_until_idle()
	check_equal([presses] + signals, [[], [], [], []], "the signals")
