extends "res://tests/support/card_case.gd"
## Frame lengths, pauses, and reduced motion.


func swaying() -> TiltMotion:
	var motion := TiltMotion.new()
	motion.sway_degrees = Vector2(6, 4)
	return motion


## Runs `count` frames that are each `seconds` long, then stops time.
func step(seconds: float, count := 1):
	await RenderingServer.frame_post_draw
	Engine.time_scale = seconds * 60.0
	for frame in count:
		await RenderingServer.frame_post_draw
	Engine.time_scale = 0.0


func before_each():
	await super()
	override_property(Engine, "time_scale", 1.0)


func test_thirty_and_two_hundred_and_forty_frames_agree():
	for motion in [null, TiltMotion.new()]:
		var tilts := []
		for rate in [30, 240]:
			var card := add_white_card({motion = motion})
			Engine.time_scale = 0.0
			await move_pointer(CARD.position + Vector2(180, 30))
			await step(1.0 / rate, roundi(rate * 0.1))
			tilts.append(card.get_current_tilt())
			await move_pointer(OUTSIDE_POSITION)
			card.free()
		check_near(tilts[0], tilts[1], 0.01, "after a tenth of a second")
		check(tilts[0].x > 5.0 and tilts[0].x < 17.0, "which is on the way: %s" % tilts[0])


func test_any_frame_length_is_finite_and_bounded():
	var cards := [add_white_card({motion = swaying(), position = Vector2.ZERO}), add_white_card({motion = swaying()})]
	await move_pointer(CARD.end - Vector2.ONE)
	for seconds in [0.0, 1.0 / 240.0, 30.0, 1.0 / 15.0, 0.0, 86400.0, 1.0 / 240.0]:
		cards[0].position.x += 0.5
		await step(seconds, 2)
		for card in cards:
			check(card.get_current_tilt().length() < 35.0, "the tilt after frames of %f s is %s" % [seconds, card.get_current_tilt()])


func test_a_pause_freezes_game_cards_and_not_the_menus():
	var game := add_white_card({motion = swaying(), position = Vector2.ZERO})
	var menu := add_white_card({process_mode = PROCESS_MODE_ALWAYS})
	await wait_frames(30)
	override_property(get_tree(), "paused", true)
	await wait_frames()
	var frozen := game.get_current_tilt()
	await move_pointer(CARD.position + Vector2(180, 140))
	await wait_frames(20)
	check_equal(game.get_current_tilt(), frozen, "the game's card")
	check(menu.get_current_tilt().x > 15.0, "the menu's card leans")
	await move_pointer(Vector2(20, 20))
	check(not game.is_hovered(), "a paused card takes no hover")
	await move_pointer(OUTSIDE_POSITION)
	get_tree().paused = false
	await wait_frames(2)
	var moved := game.get_current_tilt().distance_to(frozen)
	check(moved > 0.0 and moved < 0.6, "it goes on from where it was, by %f degrees" % moved)


func test_a_card_can_ignore_the_time_scale():
	var scaled := add_white_card({position = Vector2.ZERO})
	var unscaled := add_white_card({ignore_time_scale = true})
	for scale_now in [0.01, 0.0]:
		Engine.time_scale = scale_now
		await wait_frames(2)
		scaled.face_up = true
		scaled.flip()
		unscaled.flip()
		await unscaled.flipped
		check(scaled.is_flipping() and absf(scaled.get_current_tilt().x) < 1.0, "at a time scale of %f" % scale_now)


func test_reduced_motion_stops_sway_and_keeps_clicks_and_flips():
	add_cleanup(func(): TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_SYSTEM))
	var card := add_white_card({motion = swaying()})
	var presses := record_signal(card.pressed)
	var flips := record_signal(card.flipped)
	await wait_frames(20)
	check(not TiltMotion.is_motion_reduced() and card.get_current_tilt() != Vector2.ZERO, "it sways at first")
	await override_setting("tiltcard/accessibility/reduced_motion", TiltMotion.REDUCED_MOTION_ON)
	await wait_until_idle()
	card.punch()
	await wait_frames(3)
	check_equal(card.get_current_tilt(), Vector2.ZERO, "under the project's setting")
	await click_at(CARD.get_center())
	card.flip()
	await wait_frames(2)
	check_equal([presses.size(), flips.size(), card.is_flipping()], [1, 1, false], "presses, flips")
	await move_pointer(OUTSIDE_POSITION)
	TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_OFF)
	await wait_frames(30)
	check(card.get_current_tilt().length() > 0.5, "the game's switch brings the sway back")


func test_in_low_processor_mode_only_change_asks_for_a_frame():
	var card := add_white_card({tilt_degrees = Vector2(10, 0), motion = TiltMotion.new(), elevation = 5.0})
	var label = add_node(Label.new(), {text = "Still"}, card)
	await move_pointer(CARD.get_center())
	await wait_until_idle()
	override_property(OS, "low_processor_usage_mode_sleep_usec", 100)
	override_property(OS, "low_processor_usage_mode", true)
	var drawn_frames := record_signal(RenderingServer.frame_post_draw)
	var changes := {tilt = card.set.bind("tilt_degrees", Vector2(20, 0)), text = label.set.bind("text", "New")}
	for change in changes:
		await wait_frames(45)
		drawn_frames.clear()
		await wait_frames(10)
		check_equal(drawn_frames.size(), 0, "frames drawn at rest, before the " + change)
		changes[change].call()
		await wait_frames()
		check_equal(drawn_frames.size(), 1, "frames drawn in the one that changed the " + change)
	card.flip()
	await card.flipped
	check(drawn_frames.size() >= 29, "the flip was drawn in %d frames" % drawn_frames.size())
