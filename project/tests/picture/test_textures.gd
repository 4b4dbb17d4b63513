extends "res://tests/support/card_case.gd"
## Every way that art reaches a card.

const FORMATS := "res://tests/picture/formats"


func sheet() -> ImageTexture:
	return ImageTexture.create_from_image(TestTextures.create_noise_image(Vector2i(160, 160)))


func frame_of(texture: Texture2D, region: Rect2i) -> ImageTexture:
	return ImageTexture.create_from_image(texture.get_image().get_region(region))


func tilted_sprite(properties: Dictionary) -> Image:
	var defaults := {position = Vector2(320, 240), scale = Vector2(5, 5), tilt_degrees = Vector2(28, -17)}
	return await capture_and_free(add_node(TiltCard2D.new(), defaults.merged(properties, true)))


func test_a_frame_of_a_sheet_equals_that_frame_alone():
	var art := sheet()
	var region := Rect2i(40, 80, 40, 40)
	var atlas := AtlasTexture.new()
	atlas.atlas = art
	atlas.region = region
	for zoom in [5.0, 0.45]:
		var zoomed := {scale = Vector2(zoom, zoom)}
		var expected := await tilted_sprite(zoomed.merged({texture = frame_of(art, region)}))
		check_same_image(await tilted_sprite(zoomed.merged({texture = atlas})), expected, 2, "atlas at %s" % zoom)
		var by_region := await tilted_sprite(zoomed.merged({texture = art, region_enabled = true, region_rect = Rect2(region)}))
		check_same_image(by_region, expected, 2, "region at %s" % zoom)
		var by_frame := await tilted_sprite(zoomed.merged({texture = art, hframes = 4, vframes = 4, frame = 9}))
		check_same_image(by_frame, expected, 2, "frame at %s" % zoom)


func test_flips_mirror_the_art_and_not_the_tilt():
	var art := sheet()
	var mirrored := art.get_image().get_region(Rect2i(40, 80, 40, 40))
	mirrored.flip_x()
	mirrored.flip_y()
	var expected := await tilted_sprite({texture = ImageTexture.create_from_image(mirrored)})
	var actual := await tilted_sprite({texture = art, hframes = 4, vframes = 4, frame = 9, flip_h = true, flip_v = true})
	check_same_image(actual, expected, 2, "flipped")


func test_an_atlas_margin_is_part_of_the_card():
	var atlas := AtlasTexture.new()
	atlas.atlas = TestTextures.create_solid(Vector2i(160, 160))
	atlas.region = Rect2(40, 40, 30, 40)
	atlas.margin = Rect2(5, 20, 20, 30)
	var tilt := Vector2(25, 20)
	var card := add_card({texture = atlas, tilt_degrees = tilt})
	for flipped in [false, true]:
		card.flip_h = flipped
		var art := Rect2(CARD.position + Vector2(60 if flipped else 20, 80), Vector2(120, 160))
		var corners := Formula.project_corners(art, Vector2.ZERO).map(Formula.project_point.bind(CARD, tilt))
		check_near(Pixels.measure_outline_error(await capture_frame(), corners), 0.0, 0.25, "flipped %s" % flipped)


func test_each_stretch_mode_equals_a_texture_rect():
	var art := TestTextures.create_quadrants(Vector2i(100, 60))
	for mode in 7:
		var properties := {texture = art, stretch_mode = mode, flip_h = mode % 2 == 0, flip_v = mode > 3}
		var expected := await capture_and_free(add_plain_texture(properties))
		var card := add_card(properties)
		check_same_image(await capture_frame(), expected, 0, "stretch %d at rest" % mode)
		card.tilt_degrees = EPSILON_TILT
		check_same_image(await capture_and_free(card), expected, 2, "stretch %d through the shader" % mode)


func test_each_expand_mode_sizes_as_a_texture_rect():
	for mode in 6:
		var properties := {texture = TestTextures.create_solid(Vector2i(300, 100)), expand_mode = mode}
		var plain := add_plain_texture(properties)
		var card := add_card(properties)
		await wait_frames(2)
		check_equal(card.size, plain.size, "size in expand mode %d" % mode)


func test_imported_art_equals_plain():
	var files := Array(ResourceLoader.list_directory(FORMATS))
	check(files.size() >= 10, "the sample files are there: %s" % [files])
	for file in files:
		var art: Texture2D = load(FORMATS.path_join(file))
		for filter in [TEXTURE_FILTER_LINEAR, TEXTURE_FILTER_LINEAR_WITH_MIPMAPS]:
			var properties := {texture = art, size = art.get_size(), texture_filter = filter}
			var expected := await capture_and_free(add_plain_texture(properties))
			var card := add_card(properties)
			check_same_image(await capture_frame(), expected, 0, file + " at rest")
			card.tilt_degrees = EPSILON_TILT
			check_same_image(await capture_and_free(card), expected, 2, file + " through the shader")


func test_a_changed_texture_shows_in_the_same_frame():
	var art := TestTextures.create_solid(Vector2i(8, 8))
	var card := add_card({texture = art, tilt_degrees = Vector2(20, 0)})
	await wait_frames(2)
	art.update(TestTextures.create_blank_image(Vector2i(8, 8), Color.RED))
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "updated")
	art.set_image(TestTextures.create_blank_image(Vector2i(30, 12), Color.GREEN))
	check_color(await capture_frame(), CARD.get_center(), Color.GREEN, "resized")
	card.texture = null
	check_color(await capture_frame(), CARD.get_center(), Color.BLACK, "removed")


func test_pixel_art_is_exact_at_rest_and_crisp_when_tilted():
	var properties := {texture = TestTextures.create_checker(Vector2i(32, 48), Vector2i.ONE), size = Vector2(192, 288),
			texture_filter = TEXTURE_FILTER_NEAREST}
	var expected := await capture_and_free(add_plain_texture(properties))
	var card := add_card(properties)
	check_same_image(await capture_frame(), expected, 0, "at rest")
	card.tilt_degrees = EPSILON_TILT
	check_same_image(await capture_frame(), expected, 1, "through the shader")
	card.tilt_degrees = Vector2(25, 0)
	var image := await capture_frame()
	var run := 0
	var blended := 0
	for x in range(245, 395):
		var level := image.get_pixel(x, 246).r8
		run = run + 1 if level > 3 and level < 252 else 0
		blended += int(run > 0)
		check(run <= 1, "a border at x = %d is over one pixel wide" % x)
	check(blended > 15, "borders are smoothed: %d" % blended)


## The same card drawn eight times as large, then averaged down.
func supersampled(properties: Dictionary, area: Rect2i) -> Image:
	var viewport: SubViewport = add_node(SubViewport.new(), {size = area.size * 8, render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	viewport.canvas_transform = Transform2D().translated(-area.position).scaled(Vector2(8, 8))
	add_card(properties.merged({texture_filter = TEXTURE_FILTER_NEAREST}, true), viewport)
	var image := await capture_frame(viewport)
	viewport.free()
	for halving in 3:
		image.shrink_x2()
	return image


func printed_text() -> ImageTexture:
	var viewport: SubViewport = add_node(SubViewport.new(), {size = CARD.size, render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	var label = add_node(Label.new(), {text = "Draw two cards, then discard one.\n".repeat(14)}, viewport)
	label.add_theme_font_size_override("font_size", 12)
	var image := await capture_frame(viewport)
	viewport.free()
	return ImageTexture.create_from_image(image)


func test_fine_detail_is_close_to_a_supersampled_reference():
	var area := Rect2i(210, 85, 100, 140)
	var arts := {stripes = TestTextures.create_checker(Vector2i(CARD.size), Vector2i(1, 1000)), text = await printed_text()}
	for title in arts:
		for degrees in [10, 40, 55, 70]:
			var properties := {texture = arts[title], scale = Vector2(0.4, 0.4), tilt_degrees = Vector2(degrees, 5)}
			var expected := await supersampled(properties, area)
			var actual := (await capture_and_free(add_card(properties))).get_region(area)
			check_near(Pixels.get_mean_difference(actual, expected), 0.0, 1.5, "%s at %d degrees, mean error" % [title, degrees])


func test_stripes_do_not_shimmer_as_the_card_turns():
	var card := add_card({texture = TestTextures.create_checker(Vector2i(CARD.size), Vector2i(1, 1000)), scale = Vector2(0.4, 0.4)})
	for step in 12:
		card.tilt_degrees = Vector2(60.0 + step * 0.9, 0)
		var image := await capture_frame()
		for x in [30, 100, 170]:
			check_near(Pixels.get_color(image, project_to_window(card, Vector2(x, 140))).r, 0.5, 0.11, "grey at %s" % card.tilt_degrees)
