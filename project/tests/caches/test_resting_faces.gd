extends "cache_case.gd"
## A flat face is drawn from the atlas, with the pixels that the engine would give it.

const FACE_SIZE := Vector2(120, 100)


func before_each():
	await super()
	add_block(self, Rect2(Vector2.ZERO, size), Color.DARK_SLATE_GRAY, {mouse_filter = MOUSE_FILTER_IGNORE})


func build_face(parent: Control) -> Control:
	var panel = add_node(Panel.new(), {size = FACE_SIZE, mouse_filter = MOUSE_FILTER_IGNORE}, parent)
	add_node(Label.new(), {text = "Ember Fox 3\nDraw two\ncards, then", position = Vector2(8, 4)}, panel)
	add_node(TextureRect.new(), {texture = TestTextures.create_quadrants(Vector2i(20, 12)), position = Vector2(90, 80)}, panel)
	return panel


func add_face(properties := {}, parent: Node = null) -> TiltCard:
	var card := add_card({size = FACE_SIZE}.merged(properties, true), parent)
	build_face(card)
	return card


func add_board(count: int) -> Array:
	return range(count).map(func(index): return add_face({position = Vector2(index % 5 * 125 + 4, floorf(index / 5.0) * 105 + 4)}))


## The background takes one draw call, and a cached face one more.
func check_cached(is_expected: bool, what: String):
	check_equal(get_draw_call_count() <= 2, is_expected, "%s: cached, with %d draw calls" % [what, get_draw_call_count()])


func test_a_resting_board_is_one_draw_call_and_equals_plain_nodes():
	var cards := add_board(20)
	var cached := await capture_cached_frame()
	check_cached(true, "a board")
	var positions := cards.map(func(card): return card.position)
	cards.map(func(card): card.free())
	for at in positions:
		build_face(add_holder(self, {position = at}))
	check_same_image(cached, await capture_stable_frame(), 2, "the board")


func test_a_cached_face_is_exact_in_the_frame_of_any_axis_aligned_move():
	var parent = add_node(Node2D.new())
	var card := add_face({}, parent)
	var transforms := [Transform2D(0.0, Vector2(0.3, 0.6)), Transform2D(0.0, Vector2(1.37, 1.37), 0.0, Vector2(-50.2, 0)),
			Transform2D(PI / 2.0, Vector2(500.25, 0.75)), Transform2D(0.0, Vector2(-1, 1), 0.0, Vector2(600.3, 9))]
	await capture_cached_frame()
	var images := []
	for transform in transforms:
		parent.transform = transform
		images.append(await capture_frame())
		await capture_frame()
		check_cached(true, str(transform))
	card.free()
	build_face(add_holder(parent, {position = CARD.position}))
	for index in transforms.size():
		parent.transform = transforms[index]
		check_same_image(images[index], await capture_frame(), 2, "transform %d" % index)


func test_the_text_of_a_rotated_face_is_as_sharp_as_plain_text():
	for scale_factor in [1.0, 0.8, 1.25, 2.0]:
		for degrees in [2.0, 25.0]:
			var properties := {position = Vector2(200.3, 100.4), rotation_degrees = degrees, scale = Vector2.ONE * scale_factor}
			var plain := add_holder(self, properties)
			build_face(plain)
			var text_rect := Rect2i(Rect2(plain.get_transform() * Vector2(50, 40), Vector2.ZERO).grow(24 * scale_factor))
			var expected := await capture_and_free(plain)
			var card := add_face(properties)
			var actual := await capture_cached_frame()
			var title := "scale %s at %s degrees" % [scale_factor, degrees]
			var ratio := measure_sharpness(actual, text_rect) / measure_sharpness(expected, text_rect)
			check(ratio >= 0.98, "%s: the sharpness is %f of plain text's" % [title, ratio])
			check_cached(true, title)
			if scale_factor != 1.0:
				check_same_image(actual, expected, 2, title)
			card.free()


func test_every_change_of_a_cached_face_shows_in_its_frame():
	for face_update in [TiltCard.FACE_UPDATE_AUTO, TiltCard.FACE_UPDATE_MANUAL]:
		var card := add_face({face_update = face_update})
		var block := add_block(card.get_child(0), Rect2(0, 0, 50, 50), Color.WHITE)
		var point := CARD.position + Vector2(25, 25)
		await capture_cached_frame()
		check_cached(true, "before the changes")
		block.modulate = Color.RED
		check_color(await capture_frame(), point, Color.RED, "a modulate")
		await wait_frames(2)
		var added := add_block(block, Rect2(0, 0, 50, 50), Color.BLACK)
		check_color(await capture_frame(), point, Color.BLACK, "a new descendant")
		await wait_frames(2)
		RenderingServer.frame_pre_draw.connect(added.hide, CONNECT_ONE_SHOT)
		check_color(await capture_frame(), point, Color.RED, "a change in frame_pre_draw")
		await wait_frames(2)
		card.modulate = Color(0.5, 1.0, 1.0)
		check_color(await capture_frame(), point, Color(0.5, 0.0, 0.0), "the card's modulate")
		check_cached(true, "after the changes")
		card.free()


func test_a_face_that_a_cache_would_change_is_drawn_by_the_engine():
	var lcd_font: FontFile = ThemeDB.fallback_font.duplicate()
	lcd_font.antialiasing = TextServer.FONT_ANTIALIASING_LCD
	var changes := {
		light = func(card): add_node(PointLight2D.new(), {texture = TestTextures.create_solid(Vector2i(400, 400)), energy = 2.0}, card),
		overbright = func(card): card.modulate = Color(3, 3, 3),
		material = func(card): card.get_child(0).material = CanvasItemMaterial.new(),
		lcd_text = func(card): card.get_child(0).get_child(0).add_theme_font_override("font", lcd_font),
		y_sort = func(card): card.y_sort_enabled = true,
		always = func(card): card.face_update = TiltCard.FACE_UPDATE_ALWAYS,
	}
	for title in changes:
		var card := add_face()
		await capture_cached_frame()
		check_cached(true, "before " + title)
		changes[title].call(card)
		var actual := await capture_frame()
		check_cached(false, title)
		check_same_image(actual, await capture_uncached_frame(), 0, title)
		card.free()


func test_a_face_that_changes_in_every_frame_returns_to_the_engine_and_is_cached_again_later():
	var card := add_face()
	await capture_stable_frame()
	var native_call_count := get_draw_call_count()
	await capture_cached_frame()
	for frame in 8:
		card.get_child(0).modulate.g = 1.0 - 0.01 * frame
		await capture_frame()
	check_equal(get_draw_call_count(), native_call_count, "draw calls while it is animated")
	await wait_frames(32)
	await capture_frame()
	check_cached(true, "after the animation")


func test_a_hover_redraws_no_cached_face():
	var cards := add_board(3)
	await capture_cached_frame()
	var max_call_count := 0
	for frame in 24:
		var motion := InputEventMouseMotion.new()
		motion.position = Vector2(20 * frame, 30)
		send_event(motion)
		await capture_frame()
		max_call_count = maxi(max_call_count, get_draw_call_count())
	check(cards[2].get_current_tilt() != Vector2.ZERO, "the sweep tilted the last card")
	check_equal(max_call_count, 2, "the most draw calls in a frame")


func test_under_memory_pressure_resting_faces_give_way_before_any_resolution_is_lost():
	var memory_before := get_texture_memory()
	var tilted := add_face({position = Vector2(400, 360), tilt_degrees = Vector2(20, 10)})
	var resting := add_board(15)
	for card in resting:
		card.scale = Vector2(2.5, 2.5)
	move_child(tilted, -1)
	var roomy := await capture_cached_frame()
	check_cached(true, "with room")
	check(get_texture_memory() - memory_before > 4 << 20, "the caches take %d bytes" % (get_texture_memory() - memory_before))
	await override_setting(BUDGET_SETTING, 3)
	check_same_image(await capture_frame(), roomy, 2, "in the first frames under pressure")
	check_same_image(await capture_cached_frame(), roomy, 2, "later")
	check(get_texture_memory() - memory_before <= 3 << 20, "the pages take %d bytes" % (get_texture_memory() - memory_before))


func test_a_card_that_comes_to_rest_while_resolution_is_reduced_is_sharp():
	await override_setting(BUDGET_SETTING, 2)
	var cards := add_board(10)
	for card in cards:
		card.scale = Vector2(3, 3)
		card.tilt_degrees = Vector2(20, 10)
	await wait_frames(3)
	cards[-1].position = Vector2(100, 100)
	cards[-1].tilt_degrees = Vector2.ZERO
	var area := Rect2i(110, 110, 300, 250)
	check_same_image((await capture_frame()).get_region(area), (await capture_uncached_frame()).get_region(area), 0, "the resting card")


func test_a_cached_board_asks_for_no_frame_in_low_processor_mode():
	add_board(5).map(func(card): card.shadow_enabled = card.get_index() % 2 == 0)
	await capture_cached_frame()
	override_property(OS, "low_processor_usage_mode_sleep_usec", 100)
	override_property(OS, "low_processor_usage_mode", true)
	await wait_frames(5)
	var drawn_frames := record_signal(RenderingServer.frame_post_draw)
	await wait_frames(60)
	check_equal(drawn_frames.size(), 0, "frames drawn")
