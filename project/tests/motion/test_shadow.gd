extends "res://tests/support/card_case.gd"
## The shadow and the edge.

const SHARP := {shadow_enabled = true, shadow_color = Color.WHITE, shadow_blur = 0.0, shadow_offset = Vector2(150, 0)}


func test_the_shadow_has_the_real_silhouette():
	var art := TestTextures.create_checker(Vector2i(100, 140), Vector2i(50, 70), Color.BLUE, Color.TRANSPARENT)
	for composite in [false, true]:
		var card := add_card(SHARP.merged({position = Vector2(50, 100), texture = null if composite else art, shadow_offset = Vector2(250, 0)}, true))
		if composite:
			add_node(TextureRect.new(), {texture = art}, card)
		var image := await capture_and_free(card)
		check_color(image, Vector2(350, 170), Color.WHITE, "under a solid square")
		check_color(image, Vector2(450, 170), Color.BLACK, "under a hole")


func test_the_shadow_is_soft_and_falls_steadily():
	add_card(SHARP.merged({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE), shadow_blur = 20.0}, true))
	var image := await capture_frame()
	var last := 1.0
	for x in range(545, 596):
		var level := image.get_pixel(x, 240).r
		check(level <= last and last - level < 0.07, "the step at x = %d, from %f to %f" % [x, last, level])
		last = level
	check_near(Pixels.sample_red(image, Vector2(570, 240)), 0.5, 0.06, "at the card's own edge")
	check_equal(last, 0.0, "past the blur")


func test_the_shadow_follows_tilt_and_elevation():
	var card := add_card(SHARP.merged({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), position = Vector2(20, 100),
			shadow_offset = Vector2(300, 0)}, true))
	check_near(Pixels.measure_outline_error(await capture_frame(), Formula.project_corners(Rect2(320, 100, 200, 280), Vector2.ZERO)), 0.0, 0.2, "at rest")
	card.elevation = 40.0
	check_near(Rect2(Pixels.get_lit_rect(await capture_frame())).get_center(), Vector2(428, 258), 2.0, "the centre, when raised")
	card.elevation = 0.0
	card.tilt_degrees = Vector2(-60, 0)
	check(Pixels.get_lit_rect(await capture_frame()).size.x < 110, "narrow when the card is turned")


func test_a_tilted_cards_shadow_never_shows_above_it():
	var card := add_card(SHARP.merged({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), shadow_offset = Vector2(0, 5)}, true))
	for tilt in [Vector2(22, -16), Vector2(-22, -16), Vector2(22, 16)]:
		card.tilt_degrees = tilt
		var image := await capture_frame()
		for x in [10, 100, 190]:
			check_color(image, project_to_window(card, Vector2(x, 0)) + Vector2(0, -3), Color.BLACK, "above the top edge at %s" % tilt)
		check(Pixels.get_lit_rect(image).has_area(), "it shows below")


func test_a_shadow_seen_edge_on_is_faint_and_no_needle():
	add_card(SHARP.merged({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), shadow_blur = 12.0, tilt_degrees = Vector2(100, 0)}, true))
	var image := await capture_frame()
	var brightest := 0.0
	for x in 640:
		brightest = maxf(brightest, image.get_pixel(x, 270).r)
	check(brightest > 0.02 and brightest < 0.6, "its darkest is %f" % brightest)


func test_thickness_shows_edge_on_and_not_at_rest():
	var card := add_card({texture = TestTextures.create_rounded(Vector2i(100, 140), 12.0, Color.BLUE), edge_color = Color.RED, tilt_degrees = EPSILON_TILT})
	var thin := await capture_frame()
	card.thickness = 8.0
	check_same_image(await capture_frame(), thin, 0, "facing the viewer")
	for tilt in [Vector2(90, 0), Vector2(0, 90), Vector2(-90, 0)]:
		card.tilt_degrees = tilt
		var lit := Pixels.get_lit_rect(await capture_frame())
		check(mini(lit.size.x, lit.size.y) in range(8, 13), "edge-on at %s it spans %s" % [tilt, lit.size])
	for degrees in [60, 120]:
		card.tilt_degrees = Vector2(degrees, 0)
		var near_edge := Vector2(200 if degrees < 90 else 0, 140)
		var outside := Pixels.get_color(await capture_frame(), project_to_window(card, near_edge) + Vector2(4 if degrees < 90 else -4, 0))
		check(outside.r > 0.6 and outside.b < 0.1, "at %d degrees the near edge is %s" % [degrees, outside])


func test_the_edge_does_not_show_through_a_fading_card():
	var card := add_card({texture = TestTextures.create_rounded(Vector2i(100, 140), 12.0, Color.BLUE), edge_color = Color.RED,
			thickness = 12.0, tilt_degrees = Vector2(40, 20), modulate = Color(1, 1, 1, 0.5)})
	var image := await capture_frame()
	for point in [Vector2(100, 140), Vector2(8, 140), Vector2(192, 140), Vector2(100, 8), Vector2(100, 272)]:
		check_color(image, project_to_window(card, point), Color(0.0, 0.0, 0.5), "the face at %s" % point)
	check(Pixels.get_color(image, project_to_window(card, Vector2(200, 140)) + Vector2(3, 0)).r > 0.3, "the edge still shows")


func test_shadows_and_edges_stay_in_the_batch():
	var art := TestTextures.create_solid(Vector2i(8, 8))
	for i in 30:
		add_card({texture = art, size = Vector2(30, 40), position = Vector2(20 * i, 100), shadow_enabled = true,
				thickness = 2.0 * (i % 2), tilt_degrees = Vector2(i, 0), shadow_color = Color(0.0, 0.0, 0.0, i / 30.0)})
	await capture_stable_frame()
	check_equal(get_draw_call_count(), 1, "draw calls")


func test_the_edge_fades_in_step_with_the_face():
	var card := add_card({texture = TestTextures.create_rounded(Vector2i(100, 140), 12.0, Color.BLUE), edge_color = Color.RED,
			thickness = 16.0, tilt_degrees = Vector2(50, 30)})
	var solid := await capture_frame()
	card.modulate.a = 0.3
	var faded := await capture_frame()
	save_debug_image(faded, "rim faded")
	save_debug_image(solid, "rim solid")
	var most := 0.0
	for y in range(60, 420):
		for x in range(200, 440):
			most = maxf(most, faded.get_pixel(x, y).r - 0.3 * solid.get_pixel(x, y).r)
	check_near(most, 0.0, 0.1, "how much more of the edge shows than its share")


func test_a_slit_narrower_than_the_blur_lightens_the_shadow():
	var image := TestTextures.create_solid(Vector2i(CARD.size), Color.BLUE).get_image()
	image.fill_rect(Rect2i(45, 0, 10, 280), Color.TRANSPARENT)
	add_card(SHARP.merged({texture = ImageTexture.create_from_image(image), position = Vector2(50, 100),
			shadow_offset = Vector2(250, 0), shadow_blur = 10.0}, true))
	var shadow := await capture_frame()
	check(shadow.get_pixel(350, 170).r < 0.5, "under the slit it is %f" % shadow.get_pixel(350, 170).r)
	for x in range(325, 375):
		check_near(shadow.get_pixel(x, 170).r, shadow.get_pixel(x + 1, 170).r, 0.2, "the step at x = %d" % x)
