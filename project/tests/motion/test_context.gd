extends "res://tests/support/card_case.gd"
## A card moves the same in a list, after a teleport, at any rotation and at any size.


func load_preset(preset: String) -> TiltMotion:
	var motion: TiltMotion = load("res://addons/tiltcard/motions/%s.tres" % preset).duplicate()
	motion.sway_degrees = Vector2.ZERO
	return motion


## Calls `move` in each of `frame_count` frames, and returns the largest tilt of `card`, in degrees.
func measure_max_tilt(card: TiltCard, frame_count: int, move: Callable) -> float:
	var max_tilt := 0.0
	for frame in frame_count + 10:
		if frame < frame_count:
			move.call()
		await wait_frames()
		max_tilt = maxf(max_tilt, card.get_current_tilt().length())
	return max_tilt


func test_scrolling_and_teleporting_are_not_drags():
	var scroll: ScrollContainer = add_node(ScrollContainer.new(), {size = Vector2(600, 400)})
	var card := add_white_card({motion = load_preset("snappy")}, add_holder(scroll, {custom_minimum_size = Vector2(500, 2000)}))
	await wait_frames(5)
	check_near(await measure_max_tilt(card, 10, func(): scroll.scroll_vertical += 12), 0.0, 0.01, "the tilt while scrolling")
	check_near(await measure_max_tilt(card, 1, func(): card.position.x -= 200), 0.0, 0.01, "the tilt after a teleport")
	check(await measure_max_tilt(card, 10, func(): card.position.x += 12) > 3.0, "a drag leans the card")


func test_the_stick_leans_a_rotated_card_in_screen_directions():
	add_cleanup(send_right_stick.bind(Vector2.ZERO))
	var card := add_white_card({focus_mode = FOCUS_ALL, max_tilt = Vector2(15, 15)})
	card.grab_focus()
	send_right_stick(Vector2.RIGHT)
	await wait_until_idle()
	var upright_tilt := card.get_current_tilt()
	check(upright_tilt.length() > 10.0, "the upright card leans")
	card.rotation_degrees = 180
	await wait_until_idle()
	check_near(card.get_current_tilt(), -upright_tilt, 0.1, "the tilt upside down")


func measure_hover_scale(motion: TiltMotion, card_size: Vector2) -> float:
	var card := add_white_card({position = CARD.get_center() - card_size / 2.0, size = card_size, motion = motion})
	await move_pointer(CARD.get_center())
	await wait_until_idle()
	var width := card.face_to_local(Vector2(card_size.x, 0)).distance_to(card.face_to_local(Vector2.ZERO))
	card.free()
	return width / card_size.x


func test_presets_magnify_small_and_large_cards_alike():
	for preset in ["subtle", "snappy", "floaty", "heavy"]:
		var expected := await measure_hover_scale(load_preset(preset), CARD.size)
		check(expected > 1.001, "%s magnifies" % preset)
		check_near(await measure_hover_scale(load_preset(preset), Vector2(25, 30)), expected, 0.01, preset)


func test_hover_lift_is_in_pixels_with_no_reference_height():
	var motion := TiltMotion.new()
	motion.hover_scale = 1.0
	motion.sway_degrees = Vector2.ZERO
	var raised := add_white_card({position = Vector2.ZERO, size = Vector2(50, 70), elevation = motion.hover_lift})
	await wait_frames(2)
	var expected := (raised.face_to_local(Vector2(50, 0)) - raised.face_to_local(Vector2.ZERO)).x / 50.0
	check_near(await measure_hover_scale(motion, raised.size), expected, 0.002, "the scale")


func test_flip_to_turns_only_a_card_that_shows_the_other_side():
	var card := add_white_card()
	var flips := record_signal(card.flipped)
	await wait_frames(2)
	card.flip_to(true)
	check(not card.is_flipping(), "a card that is face up stays")
	for repeat in 2:
		card.flip_to(false)
		await wait_frames(2)
		check(card.is_flipping() and not card.face_up, "the card turns after call %d" % repeat)
	await wait_until_idle()
	check_equal(flips.size(), 1, "flips")
