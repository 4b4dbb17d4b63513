extends "cache_case.gd"
## Cards with different textures and modulates share a draw call.

const CARD_SIZE := Vector2(48, 64)
const TILT := Vector2(20, 12)


func create_art(index: int, art_size: Vector2i) -> ImageTexture:
	var image := TestTextures.create_noise_image(Vector2i(6, 8), index)
	image.resize(art_size.x, art_size.y, Image.INTERPOLATE_CUBIC)
	return ImageTexture.create_from_image(image)


func add_board(art_scale: float, properties := {}, parent: Node = null) -> Array:
	return range(20).map(func(index): return add_card({position = Vector2(index % 10 * 60 + 10, floorf(index / 10.0) * 80 + 10),
			size = CARD_SIZE, texture = create_art(index, CARD_SIZE * art_scale), flip_h = index % 2 == 0}.merged(properties, true), parent))


func test_resting_cards_with_their_own_art_are_one_draw_call_and_equal_plain_nodes():
	for art_scale in [0.25, 1.0, 4.0]:
		var parent = add_node(Node2D.new(), {position = Vector2(0.3, 0.6)})
		var cards := add_board(art_scale, {}, parent)
		var cached := await capture_cached_frame()
		check_equal(get_draw_call_count(), 1, "draw calls at scale %s" % art_scale)
		for card in cards:
			add_plain_texture({position = card.position, size = card.size, texture = card.texture, flip_h = card.flip_h}, parent)
			card.free()
		check_same_image(cached, await capture_and_free(parent), 2, "art at scale %s" % art_scale)


func test_tilted_cards_with_their_own_art_and_modulate_are_one_draw_call():
	for art_scale in [0.25, 1.0, 4.0]:
		for filter in [TEXTURE_FILTER_LINEAR, TEXTURE_FILTER_NEAREST]:
			var cards := add_board(art_scale, {tilt_degrees = TILT, texture_filter = filter})
			for index in cards.size():
				cards[index].modulate = Color.from_hsv(index / 20.0, 0.4, 1.0, 1.0 - 0.02 * index)
				cards[index].self_modulate.g = 1.0 - 0.01 * index
			var cached := await capture_cached_frame()
			var title := "scale %s with filter %d" % [art_scale, filter]
			check_equal(get_draw_call_count(), 1, "draw calls at " + title)
			check_same_image(cached, await capture_uncached_frame(), 2 if art_scale <= 1.0 else 12, title)
			cards.map(func(card): card.free())


func test_oversized_print_keeps_its_sharpness_in_the_atlas():
	var viewport = add_node(SubViewport.new(), {size = Vector2i(600, 840), render_target_update_mode = SubViewport.UPDATE_ONCE})
	add_node(Label.new(), {text = "Draw two cards,\nthen discard one.\n".repeat(8), scale = Vector2(3, 3)}, viewport)
	add_card({texture = ImageTexture.create_from_image(await capture_frame(viewport)), tilt_degrees = TILT})
	var rect := Rect2i(CARD.grow(-30))
	var cached := await capture_cached_frame()
	var uncached := await capture_uncached_frame()
	check(Pixels.get_max_difference(cached, uncached) > 0, "the first picture is from the atlas")
	var ratio := measure_sharpness(cached, rect) / measure_sharpness(uncached, rect)
	check(ratio >= 0.95, "the sharpness is %f of the unfiltered art's" % ratio)


func test_a_card_larger_than_a_page_keeps_its_resolution():
	add_board(1.0)
	add_card({position = Vector2(-3000, 300), size = Vector2(6000, 40), texture = TestTextures.create_checker(Vector2i(3000, 4), Vector2i.ONE)})
	check_same_image(await capture_cached_frame(), await capture_uncached_frame(), 2, "a long card")


func test_equal_content_shares_one_region():
	var art := TestTextures.create_quadrants(Vector2i(800, 1120))
	await wait_frames(2)
	var memory_before := get_texture_memory()
	for index in 40:
		add_card({texture = art, position = CARD.position + Vector2(index, 0), tilt_degrees = TILT})
	await capture_cached_frame()
	var page_bytes := get_texture_memory() - memory_before
	check(page_bytes > 200 * 280 * 4 and page_bytes < 4 * 200 * 280 * 8, "the page takes %d bytes" % page_bytes)


func test_a_cached_texture_is_never_stale():
	var cards := add_board(1.0, {tilt_degrees = TILT})
	var live_source = add_node(SubViewport.new(), {size = Vector2i(8, 8), render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	var live_block := add_block(live_source, Rect2(0, 0, 8, 8), Color.RED)
	cards[2].texture = live_source.get_texture()
	await capture_cached_frame()
	cards[0].texture.update(TestTextures.create_blank_image(CARD_SIZE, Color.GREEN))
	cards[1].texture = TestTextures.create_solid(CARD_SIZE, Color.BLUE)
	live_block.color = Color.YELLOW
	var image := await capture_frame()
	for index in 3:
		check_color(image, get_drawn_center(cards[index]), [Color.GREEN, Color.BLUE, Color.YELLOW][index], "card %d" % index)


func test_a_modulate_applies_once_in_the_frame_of_each_change():
	var gray := Color(0.5, 0.5, 0.5)
	for has_child in [false, true]:
		var card := add_white_card({tilt_degrees = TILT, modulate = gray})
		if has_child:
			add_block(card, Rect2(), Color.WHITE)
		var changes := {
			"at first": func(): pass,
			"set twice": func():
				card.modulate = Color.RED
				card.modulate = gray,
			"drawn by a script": func(): card.draw.connect(func(): pass); card.queue_redraw(),
			"flat": func(): card.tilt_degrees = Vector2.ZERO,
			"hidden and shown": func(): card.hide(); card.show(),
		}
		for title in changes:
			changes[title].call()
			check_color(await capture_frame(), CARD.get_center(), gray, title)
			check_color(await capture_cached_frame(), CARD.get_center(), gray, title + ", later")
		card.modulate = Color.WHITE
		check_color(await capture_and_free(card), CARD.get_center(), Color.WHITE, "reset")
