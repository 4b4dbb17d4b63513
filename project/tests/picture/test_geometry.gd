extends "res://tests/support/card_case.gd"
## Where a textured card is drawn.


func test_corners_follow_the_formula():
	var card := add_white_card()
	for tilt in [Vector2(22, 16), Vector2(-35, 10), Vector2(0, -60), Vector2(70, 40)]:
		card.tilt_degrees = tilt
		var error := Pixels.measure_outline_error(await capture_frame(), Formula.project_corners(CARD, tilt))
		check_near(error, 0.0, 0.25, "edges at %s, drawn in the frame that set it" % tilt)


func test_square_art_in_a_wide_card_resized_while_tilted():
	var tilt := Vector2(25, -18)
	var card := add_card({texture = TestTextures.create_solid(Vector2i(64, 64)), tilt_degrees = tilt, position = Vector2(130, 140)})
	await wait_frames(2)
	card.size = Vector2(380, 180)
	var corners := Formula.project_corners(Rect2(130, 140, 380, 180), tilt)
	check_near(Pixels.measure_outline_error(await capture_frame(), corners), 0.0, 0.25, "edges")


func test_sprites_centred_offset_and_scaled():
	var tilt := Vector2(-30, 20)
	var sprite = add_node(TiltCard2D.new(), {texture = TestTextures.create_solid(Vector2i(50, 70)), position = Vector2(320, 240),
			scale = Vector2(3, 3), tilt_degrees = tilt, glare = 0.0})
	check_near(Pixels.measure_outline_error(await capture_frame(), Formula.project_corners(Rect2(245, 135, 150, 210), tilt)), 0.0, 0.25, "centred")
	sprite.centered = false
	sprite.offset = Vector2(-10, -20)
	check_near(Pixels.measure_outline_error(await capture_frame(), Formula.project_corners(Rect2(290, 180, 150, 210), tilt)), 0.0, 0.25, "offset")


func test_point_functions_agree_with_the_formula():
	var card := add_white_card({tilt_degrees = Vector2(35, -20), camera_distance = 1.5})
	var flat := Rect2(Vector2.ZERO, CARD.size)
	for point in [Vector2(3, 4), Vector2(190, 20), Vector2(100, 270)]:
		var seen := Formula.project_point(point, flat, card.tilt_degrees, 1.5)
		check_near(card.face_to_local(point), seen, 0.01, "face_to_local")
		check_near(card.local_to_face(seen), point, 0.01, "local_to_face")
		check(card.hit_test(seen), "a drawn point is hit")
	check(not card.hit_test(Vector2(2, 140)), "a point that only the flat card covers is missed")
	check(card.hit_test(Formula.project_point(Vector2(199, 1), flat, card.tilt_degrees, 1.5)), "the near corner is hit")


## How far one pixel of a white card is from an ideal ramp across its top edge.
func ramp_error(image: Image, corners: Array, x: int, y: int) -> float:
	var inward: Vector2 = (corners[0] - corners[1]).orthogonal().normalized()
	var depth := inward.dot(Vector2(x + 0.5, y + 0.5) - corners[0])
	return absf(image.get_pixel(x, y).r - clampf(depth + 0.5, 0.0, 1.0))


func test_the_edge_is_a_ramp_one_pixel_wide():
	add_white_card({tilt_degrees = Vector2(7, 7)})
	var image := await capture_frame()
	var corners := Formula.project_corners(CARD, Vector2(7, 7))
	var worst := 0.0
	for x in range(240, 400):
		for y in range(85, 115):
			worst = maxf(worst, ramp_error(image, corners, x, y))
	check_near(worst, 0.0, 0.03, "the top edge's distance from an ideal ramp")


func test_a_steep_face_has_that_ramp_in_a_tight_cell_and_a_roomy_one():
	var tilt := Vector2(15, 76)
	var corners := Formula.project_corners(CARD, tilt)
	var card := add_card({tilt_degrees = tilt})
	add_block(card, Rect2(), Color.WHITE)
	for margin in [0.0, 20.0]:
		card.face_margin = margin
		var image := await capture_stable_frame()
		var worst := 0.0
		for step in range(30, 70):
			var near := Vector2i(corners[0].lerp(corners[1], step / 100.0))
			for y in range(near.y - 2, near.y + 3):
				worst = maxf(worst, ramp_error(image, corners, near.x, y))
		check_near(worst, 0.0, 0.03, "with a margin of %d, the top edge's distance from an ideal ramp" % margin)


func test_a_close_camera_never_smears():
	var card := add_card({texture = TestTextures.create_checker(Vector2i(64, 64), Vector2i(8, 8), Color.WHITE, Color.GRAY),
			camera_distance = 0.3, position = Vector2(290, 200), size = Vector2(60, 80)})
	for degrees in range(0, 361, 15):
		card.tilt_degrees = Vector2(degrees, degrees * 0.5)
		var lit := Rect2(Pixels.get_lit_rect(await capture_frame()))
		var corners := Formula.project_corners(Rect2(0, 0, 60, 80), Vector2.ZERO).map(func(corner): return project_to_window(card, corner))
		var bounds := Rect2(corners[0], Vector2.ZERO)
		for i in 4:
			# The smoothed edges reach half a pixel out, and so further at a sharp corner.
			var angle: float = absf((corners[i - 1] - corners[i]).angle_to(corners[(i + 1) % 4] - corners[i]))
			bounds = bounds.merge(Rect2(corners[i], Vector2.ZERO).grow(1.0 + minf(0.5 / sin(angle / 2.0), 8.0)))
		check(not lit.has_area() or bounds.encloses(lit), "at %d degrees %s leaves %s" % [degrees, lit, bounds])
		check(bounds.size.length() < 420.0, "at %d degrees the card spans %s" % [degrees, bounds.size])


func test_lines_stay_straight_under_a_close_camera():
	var tilt := Vector2(30, 12)
	var rect := Rect2(270, 170, 100, 140)
	add_card({texture = TestTextures.create_checker(Vector2i(200, 280), Vector2i(50, 70)), camera_distance = 0.5, tilt_degrees = tilt,
			position = rect.position, size = rect.size})
	var image := await capture_frame()
	for x in 4:
		for y in 4:
			for inset in [Vector2(0.12, 0.1), Vector2(0.88, 0.9)]:
				var point := Formula.project_point(rect.position + (Vector2(x, y) + inset) * rect.size / 4.0, rect, tilt, 0.5)
				check_color(image, point, Color.BLACK if (x + y) % 2 else Color.WHITE, "square %d,%d" % [x, y], 30)


func test_the_back_shows_past_ninety_degrees_unmirrored():
	var card := add_white_card({back_texture = TestTextures.create_quadrants(Vector2i(40, 56))})
	for tilt in [Vector2(150, 0), Vector2(-130, 10), Vector2(0, 200)]:
		card.tilt_degrees = tilt
		var image := await capture_frame()
		check_color(image, CARD.get_center() + Vector2(-30, -50), Color.RED, "top left at %s" % tilt)
		check_color(image, CARD.get_center() + Vector2(30, 50), Color.YELLOW, "bottom right at %s" % tilt)
	card.tilt_degrees = Vector2(300, 0)
	check_color(await capture_frame(), CARD.get_center() + Vector2(-20, -50), Color.WHITE, "the front comes round again")


func test_face_down_is_instant_and_equals_the_plain_back():
	var back := ImageTexture.create_from_image(TestTextures.create_noise_image(Vector2i(200, 280)))
	var expected := await capture_and_free(add_plain_texture({texture = back}))
	var card := add_white_card({back_texture = back})
	await wait_frames(2)
	card.face_up = false
	check_same_image(await capture_frame(), expected, 0, "face down")
	card.tilt_degrees = EPSILON_TILT
	check_same_image(await capture_frame(), expected, 1, "face down through the shader")


func test_a_card_partly_off_screen_is_not_culled():
	add_white_card({position = Vector2(-205, 100), elevation = 200.0})
	check_color(await capture_frame(), Vector2(15, 240), Color.WHITE, "a lifted card reaches onto the screen")


func test_five_instances_of_one_scene_pose_alone():
	var model := add_white_card({size = Vector2(80, 110)})
	var scene := PackedScene.new()
	scene.pack(model)
	model.free()
	for i in 5:
		add_node(scene.instantiate(), {position = Vector2(20 + 120 * i, 180), tilt_degrees = Vector2(i * 15 - 31, 10)})
	var image := await capture_frame()
	for i in 5:
		var corners := Formula.project_corners(Rect2(20 + 120 * i, 180, 80, 110), Vector2(i * 15 - 31, 10))
		check_near(Pixels.measure_outline_error(image, corners), 0.0, 0.25, "instance %d" % i)


@warning_ignore_start("integer_division")
func test_five_thousand_cards_pose_alone_in_one_draw_call():
	var texture := TestTextures.create_solid(Vector2i(4, 4))
	for i in 5000:
		add_node(TiltCard2D.new(), {texture = texture, centered = false, glare = 0.0, camera_distance = 100.0,
				position = Vector2(i % 100, i / 100) * 6.0, tilt_degrees = Vector2(60, 0) if i % 7 == 0 else EPSILON_TILT})
	var image := await capture_frame()
	var wrong := 0
	for i in 5000:
		wrong += int((image.get_pixel(i % 100 * 6, i / 100 * 6 + 2).r < 0.5) != (i % 7 == 0))
	check_equal(wrong, 0, "cards in another's pose")
	check_equal(get_draw_call_count(), 1, "draw calls")


func test_past_the_most_quads_cards_are_drawn_flat():
	var early := add_white_card({tilt_degrees = Vector2(60, 0), position = Vector2(10, 100)})
	var texture := TestTextures.create_solid(Vector2i(4, 4))
	var heavy := {texture = texture, thickness = 20.0, finishes = [load("res://addons/tiltcard/finishes/disabled.tres")],
			tilt_degrees = EPSILON_TILT, position = Vector2(-100, 0)}
	# At four quads each, these are more than fit. The first few will ask for their fourth later.
	for i in 65700:
		add_node(TiltCard2D.new(), heavy).shadow_enabled = i >= 200
	await wait_frames(2)
	check_one_error(["TiltCard2D", "at most 262144 quads", "drawn flat"])
	add_white_card({tilt_degrees = Vector2(60, 0), position = Vector2(420, 100)})
	var image := await capture_frame()
	check_color(image, Vector2(425, 240), Color.WHITE, "the edge of a late card")
	check_color(image, Vector2(15, 240), Color.BLACK, "beside an early card")
	for card in get_children().slice(1, 200):
		card.shadow_enabled = true
	await wait_frames(2)
	early.thickness = 20.0
	check_color(await capture_frame(), Vector2(110, 240), Color.WHITE, "an early card that needs more quads")
