extends "standalone_case.gd"

const FRAME := Vector2i(48, 64)
const LEAN := Vector2(0.7, -0.5)


## Compares a flat card, with and without its script, with the plain node that `make` adds.
func check_flat_as_plain(make: Callable, properties: Dictionary, what: String):
	var plain := await capture_and_free(make.call(properties))
	check(Pixels.get_lit_rect(plain).has_area(), what + " draws something")
	for shader in SHADERS:
		for script in [null, SCRIPTS[shader]]:
			var node = make.call(properties.merged({material = create_shaded_material(shader)}), script)
			check_same_image(await capture_and_free(node), plain, 2, "%s, %s, script %s" % [what, title(shader), script != null])


func tilted_picture(node: CanvasItem, card_size: Vector2) -> Image:
	await capture_frame()
	pose(node, LEAN, card_size)
	return await capture_and_free(node)


## Magenta, with `art` as frame 6 of 4x4.
func sheet_around(art: Image) -> ImageTexture:
	var sheet := TestTextures.create_blank_image(FRAME * 4, Color.MAGENTA)
	sheet.blit_rect(art, Rect2i(Vector2i.ZERO, FRAME), FRAME * Vector2i(2, 1))
	return ImageTexture.create_from_image(sheet)


func atlas_of(art: Image, margin := Rect2()) -> AtlasTexture:
	var atlas := AtlasTexture.new()
	atlas.atlas = sheet_around(art)
	atlas.region = Rect2(FRAME * Vector2i(2, 1), FRAME)
	atlas.margin = margin
	return atlas


func test_half_transparent_grey_equals_plain():
	await check_flat_as_plain(add_rect, {texture = TestTextures.create_patched_gray(CARD.size)}, "grey")


func test_each_modulate_applies_once():
	modulate = Color(0.9, 1.0, 0.7, 0.9)
	await check_flat_as_plain(add_sprite, {modulate = Color(1.0, 0.6, 0.8, 0.8), self_modulate = Color(0.7, 0.9, 1.0, 0.7)}, "modulated")


func test_every_stretch_mode_equals_plain():
	var art := ImageTexture.create_from_image(TestTextures.create_noise_image(Vector2i(90, 70)))
	for mode in TextureRect.STRETCH_KEEP_ASPECT_COVERED + 1:
		var properties := {texture = art, stretch_mode = mode, flip_h = mode % 2 == 1, flip_v = mode % 3 == 0, size = Vector2(180, 280)}
		if mode == TextureRect.STRETCH_TILE or mode == TextureRect.STRETCH_KEEP_ASPECT_COVERED:
			# With linear filtering the plain node's rim takes in texels from outside its region.
			properties.texture_filter = TEXTURE_FILTER_NEAREST
		await check_flat_as_plain(add_rect, properties, "stretch mode %d" % mode)


func test_every_stretch_mode_turns_the_rectangle_it_draws():
	var art := TestTextures.create_solid(Vector2i(90, 70))
	for mode in TextureRect.STRETCH_KEEP_ASPECT_COVERED + 1:
		var properties := {texture = art, stretch_mode = mode, size = Vector2(180, 280)}
		var drawn := Rect2(Pixels.get_lit_rect(await capture_and_free(add_rect(properties))))
		var image := await tilted_picture(add_card(HOVER_3D, properties), drawn.size)
		check_near(Pixels.measure_outline_error(image, project_corners(HOVER_3D, drawn, LEAN)), 0.0, 0.25, "stretch mode %d" % mode)


func test_a_flipped_frame_of_a_sheet_equals_that_frame_alone():
	var art := TestTextures.create_quadrants(FRAME).get_image()
	var mirrored: Image = art.duplicate()
	mirrored.flip_x()
	var cuts := {
		atlas = {texture = atlas_of(art)},
		region = {texture = sheet_around(art), region_enabled = true, region_rect = atlas_of(art).region},
		frames = {texture = sheet_around(art), hframes = 4, vframes = 4, frame = 6},
	}
	for shader in SHADERS:
		var common := {scale = Vector2(3, 3), material = create_shaded_material(shader, {tilt_margin = 0.1, glare = 0.5, _isSpecularLight = true})}
		var alone = add_sprite(common.merged({texture = ImageTexture.create_from_image(mirrored)}), SCRIPTS[shader])
		var expected := await tilted_picture(alone, FRAME)
		for cut in cuts:
			# Only the script can tell hover_3d which way a flipped card's vertices should move.
			var node = add_sprite(common.merged(cuts[cut]).merged({flip_h = true}), Hover3D if shader == HOVER_3D else null)
			check_same_image(await tilted_picture(node, FRAME), expected, 3, "%s %s" % [title(shader), cut])


func test_an_atlas_margin_is_part_of_the_card():
	var whole := FRAME + Vector2i(60, 40)
	var atlas := atlas_of(TestTextures.create_blank_image(FRAME, Color.WHITE), Rect2(50, 6, 60, 40))
	await check_flat_as_plain(add_rect, {texture = atlas, size = whole, flip_h = true}, "margin")
	for shader in SHADERS:
		var node = add_card(shader, {texture = atlas, size = whole * 2, flip_h = true})
		var flat := Rect2(CARD.position + Vector2(10, 6) * 2, FRAME * 2)
		var card := Rect2(CARD.position, whole * 2)
		var corners := Formula.project_corners(flat, Vector2.ZERO).map(func(corner): return project_point(shader, corner, card, LEAN))
		check_near(Pixels.measure_outline_error(await tilted_picture(node, card.size), corners), 0.0, 0.25, title(shader))


func test_pixel_art_is_exact_at_rest():
	var art := ImageTexture.create_from_image(TestTextures.create_noise_image(Vector2i(32, 48)))
	await check_flat_as_plain(add_sprite, {texture = art, scale = Vector2(6, 6), texture_filter = TEXTURE_FILTER_NEAREST}, "pixel art")


func test_compressed_and_mipmapped_art_equals_plain():
	var image := TestTextures.create_quadrants(CARD.size).get_image()
	image.generate_mipmaps()
	var properties := {texture = ImageTexture.create_from_image(image), texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS}
	await check_flat_as_plain(add_rect, properties, "mipmapped")
	image.compress(Image.COMPRESS_S3TC)
	await check_flat_as_plain(add_rect, {texture = ImageTexture.create_from_image(image)}, "compressed")


func test_grey_and_deep_pixel_formats_equal_plain():
	for format in [Image.FORMAT_L8, Image.FORMAT_LA8, Image.FORMAT_RGB8, Image.FORMAT_RGBAH]:
		var image := TestTextures.create_patched_gray(CARD.size).get_image()
		image.convert(format)
		await check_flat_as_plain(add_rect, {texture = ImageTexture.create_from_image(image)}, "format %d" % format)


func test_no_neighbour_bleeds_in_at_the_far_end_of_a_large_sheet():
	var sheet := TestTextures.create_blank_image(Vector2i(4096, 128), Color.MAGENTA)
	var region := Rect2i(Vector2i(4040, 30), FRAME)
	sheet.fill_rect(region, Color.GREEN)
	var properties := {texture = ImageTexture.create_from_image(sheet), region_enabled = true, region_rect = region, scale = Vector2(5, 5), rotation = 0.3}
	for shader in SHADERS:
		var node = add_sprite(properties.merged({material = create_shaded_material(shader, {tilt_margin = 0.1})}))
		var image := await tilted_picture(node, FRAME)
		check_equal(Pixels.get_color(image, CARD.get_center()), Color.GREEN, title(shader) + ": the frame")
		image.convert(Image.FORMAT_R8)
		check_equal(image.get_data().count(0), image.get_data_size(), title(shader) + ": pixels with no red")


func test_a_point_light_equals_plain():
	add_node(PointLight2D.new(), {texture = TestTextures.create_quadrants(Vector2i(128, 128)), position = CARD.position})
	await check_flat_as_plain(add_rect, {texture = TestTextures.create_patched_gray(CARD.size)}, "lit")


func test_hdr_2d_equals_plain():
	override_property(get_viewport(), "use_hdr_2d", true)
	await check_flat_as_plain(add_rect, {texture = TestTextures.create_patched_gray(CARD.size)}, "HDR")


func test_a_white_card_leaves_no_fringe_on_white():
	add_node(ColorRect.new(), {size = size})
	var white := await capture_frame()
	for shader in SHADERS:
		var node = add_card(shader, {texture = TestTextures.create_rounded(CARD.size, 30, Color.WHITE), modulate = Color(1, 1, 1, 0.5)})
		check_same_image(await tilted_picture(node, CARD.size), white, 1, title(shader))


func test_highlights_leave_clear_pixels_alone():
	var empty := await capture_frame()
	for shader in SHADERS:
		var lit := create_shaded_material(shader, {glare = 1.0, _isSpecularLight = true})
		var node = add_card(shader, {texture = TestTextures.create_solid(CARD.size, Color.TRANSPARENT), material = lit})
		check_same_image(await tilted_picture(node, CARD.size), empty, 0, title(shader))


func test_highlights_follow_their_formulas_and_the_modulate():
	var tilt := LEAN * Vector2(22, -16)
	for shader in SHADERS:
		var lit := create_shaded_material(shader, {glare = 0.6, _isSpecularLight = true, _speularLightIntensity = 0.6, _speularLightPower = 3.0})
		var node = add_rect({texture = TestTextures.create_solid(CARD.size, Color(0.2, 0.2, 0.2)), material = lit, modulate = Color(1, 0.5, 1)})
		var image := await tilted_picture(node, CARD.size)
		for uv in [Vector2(0.2, 0.3), Vector2(0.2, 0.8), Vector2(0.5, 0.5), Vector2(0.9, 0.1)]:
			var light := pow(maxf(1.0 - uv.distance_to(Vector2(0.5, 0.5) - LEAN / 2.0), 0.0), 3.0)
			if shader == CARD_TILT:
				light = (1.0 - smoothstep(0.0, 0.75, uv.distance_to(Vector2(0.5, 0.5) - 0.02 * tilt))) * tilt.length() / 30.0
			var expected := Color(1, 0.5, 1) * (0.2 + 0.6 * light)
			var actual := Pixels.get_color(image, project_point(shader, CARD.position + uv * CARD.size, CARD, LEAN))
			check_near(Pixels.get_color_difference(actual, expected), 0.0, 2.5, "%s at %s" % [title(shader), uv])
