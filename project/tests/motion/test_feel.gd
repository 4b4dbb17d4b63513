extends "res://tests/support/card_case.gd"
## TiltMotion on a card: lift, press, sway, drag lean, punch and flip.

const PRESETS := "res://addons/tiltcard/motions"


func motion_with(properties: Dictionary) -> TiltMotion:
	var motion := TiltMotion.new()
	for property in properties:
		motion.set(property, properties[property])
	return motion


func drawn_width(card: TiltCard) -> float:
	return card.face_to_local(Vector2(200, 140)).x - card.face_to_local(Vector2(0, 140)).x


func test_hover_lifts_and_press_dips_without_touching_the_node():
	var card := add_white_card({motion = motion_with({hover_lift = 70.0, hover_scale = 1.08, press_dip = 0.18})})
	var transform := card.get_transform()
	await move_pointer(CARD.get_center())
	await wait_until_idle()
	var lifted := CARD.grow_individual(20, 28, 20, 28)
	check_near(Pixels.measure_outline_error(await capture_frame(), Formula.project_corners(lifted, Vector2.ZERO)), 0.0, 0.2, "1.08 / 0.9 times the size")
	await set_button(true)
	await wait_until_idle()
	check_near(drawn_width(card), 200.0, 0.01, "the width while pressed")
	await set_button(false)
	check_equal(card.get_transform(), transform, "the node's transform")


func test_elevation_enlarges_by_perspective():
	add_white_card({elevation = 140.0})
	check_near(Pixels.measure_outline_error(await capture_frame(), Formula.project_corners(CARD.grow_individual(25, 35, 25, 35), Vector2.ZERO)), 0.0, 0.2, "edges")


func test_cards_sway_out_of_step_and_hold_still_when_hovered():
	var motion := motion_with({sway_degrees = Vector2(6, 4), sway_period = 1.0})
	var cards := [add_white_card({motion = motion}), add_white_card({motion = motion, position = Vector2.ZERO})]
	await wait_frames(40)
	var widest := Vector2.ZERO
	var apart := 0.0
	for frame in 80:
		await wait_frames()
		widest = widest.max(cards[0].get_current_tilt().abs())
		apart = maxf(apart, cards[0].get_current_tilt().distance_to(cards[1].get_current_tilt()))
	check_near(widest, Vector2(6, 4), 0.1, "the sway")
	check(apart > 3.0, "the two differ by %f degrees at most" % apart)
	await move_pointer(CARD.get_center())
	await wait_until_idle()
	check_equal(cards[0].get_current_tilt(), Vector2.ZERO, "under the pointer")
	motion.sway_degrees = Vector2.ZERO
	await wait_until_idle()
	check_equal(cards[1].get_current_tilt(), Vector2.ZERO, "once the shared motion stops swaying")


func test_a_card_leans_into_anyones_drag_and_then_rests():
	var root = add_node(Node2D.new(), {position = Vector2(-500, 0)})
	var card := add_white_card({motion = motion_with({drag_lean = 20.0, drag_roll = 10.0, bounce = 0.0, response_time = 0.1})}, root)
	await wait_frames(10)
	check_equal(card.get_current_tilt(), Vector2.ZERO, "being placed is no drag")
	await create_tween().tween_property(root, "position:x", -250.0, 0.5).finished
	check_near(card.get_current_tilt(), Vector2(-10, 0), 0.3, "at 500 pixels a second")
	var top := card.face_to_local(Vector2(100, 0)) - card.face_to_local(Vector2(100, 280))
	check_near(rad_to_deg(Vector2.UP.angle_to(top)), 5.0, 0.3, "the roll")
	await wait_frames(40)
	check_equal([card.get_current_tilt(), card.rotation], [Vector2.ZERO, 0.0], "at rest")


func test_a_punch_knocks_the_card_and_dies_away():
	for motion in [null, TiltMotion.new()]:
		var card := add_white_card({motion = motion})
		await wait_frames(2)
		card.punch(1.0, Vector2.RIGHT)
		var deepest := 0.0
		for frame in 15:
			await wait_frames()
			deepest = minf(deepest, card.get_current_tilt().x)
		check(deepest < -12.0 and deepest > -22.0, "the right edge sank by %f degrees" % deepest)
		await wait_until_idle()
		check_equal([card.get_current_tilt(), drawn_width(card)], [Vector2.ZERO, 200.0], "afterwards")


func test_a_flip_while_hovered_swaps_once_edge_on():
	var card := add_card({texture = TestTextures.create_solid(Vector2i(8, 8)), back_texture = TestTextures.create_quadrants(Vector2i(40, 56)), motion = TiltMotion.new()})
	var flips := record_signal(card.flipped)
	await move_pointer(CARD.position + Vector2(170, 50))
	for axis in [TiltCard.FLIP_AXIS_VERTICAL, TiltCard.FLIP_AXIS_HORIZONTAL]:
		card.face_up = true
		card.flip_axis = axis
		await wait_until_idle()
		var lean := card.get_current_tilt()
		card.flip()
		var swaps := []
		var showed_front := true
		while card.is_flipping():
			var image := await capture_frame()
			var across := project_to_window(card, Vector2(200, 140)) - project_to_window(card, Vector2(0, 140))
			var area := across.cross(project_to_window(card, Vector2(100, 280)) - project_to_window(card, Vector2(100, 0))) / CARD.get_area()
			var color := Pixels.get_color(image, project_to_window(card, Vector2(50, 70)))
			if area > 0.03 and (color.g > 0.5) != showed_front:
				showed_front = not showed_front
				swaps.append(area)
		check(swaps.size() == 1 and swaps[0] < 0.3, "about axis %d the sides swapped at these shares of full area: %s" % [axis, swaps])
		var last := await capture_frame()
		check_color(last, project_to_window(card, Vector2(50, 70)), Color.RED, "the back's top left")
		check_color(last, project_to_window(card, Vector2(150, 210)), Color.YELLOW, "the back's bottom right")
		check(project_to_window(card, Vector2.ZERO) < project_to_window(card, Vector2(200, 0)), "unmirrored")
		check_equal([card.face_up, card.get_current_tilt(), card.is_hovered()], [false, lean, true], "after the flip")
	check_equal(flips.size(), 2, "flipped signals")


func test_each_preset_lifts_and_comes_to_rest():
	var widths := {}
	for title in ["subtle", "snappy", "floaty", "heavy"]:
		var card := add_white_card({motion = load(PRESETS.path_join(title + ".tres"))})
		await move_pointer(CARD.get_center())
		await wait_frames(6)
		widths[snappedf(drawn_width(card), 0.1)] = title
		await wait_until_idle()
		var lifted := card.motion.hover_scale * 700.0 / (700.0 - card.motion.hover_lift) * CARD.size.x
		check(lifted > CARD.size.x + 1.0, title + " lifts")
		check_near(drawn_width(card), lifted, 0.5, title + "'s width, 700 pixels from the camera")
		await move_pointer(OUTSIDE_POSITION)
		card.free()
	check_equal(widths.size(), 4, "presets that rise at a pace of their own")
