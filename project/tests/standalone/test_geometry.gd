extends "standalone_case.gd"

const LEANS := [Vector2(1, 0), Vector2(0, -1), Vector2(-1, 1), Vector2(0.6, 0.8)]


func check_outline(node: CanvasItem, shader: Shader, rect: Rect2, what: String):
	var card := rect
	if shader == CARD_TILT:
		node.material.set_shader_parameter("tilt_margin", 0.15)
		card = Rect2(rect.position + rect.size * 0.15, rect.size * 0.7)
	await wait_frames(2)
	for lean in LEANS:
		pose(node, lean, rect.size)
		var error := Pixels.measure_outline_error(await capture_frame(), project_corners(shader, card, lean))
		check_near(error, 0.0, 0.25, "%s, %s, at %s" % [title(shader), what, lean])


func test_the_outline_follows_the_formula_with_no_script():
	for shader in SHADERS:
		for node in [add_rect({visible = false}), add_sprite({visible = false})]:
			node.material = create_shaded_material(shader)
			node.show()
			await check_outline(node, shader, CARD, node.get_class())
			node.free()


func test_hover_3d_with_no_script_holds_art_of_another_size():
	for art_size in [Vector2i(50, 70), Vector2i(201, 280), Vector2i(600, 600)]:
		var node = add_rect({texture = TestTextures.create_solid(art_size), material = create_shaded_material(HOVER_3D)})
		await check_outline(node, HOVER_3D, CARD, "art of %s" % art_size)
		node.free()


func test_hover_3d_holds_a_card_turned_steeply_on_both_axes():
	for script in [null, Hover3D]:
		var node = add_rect({material = create_shaded_material(HOVER_3D)}, script)
		await wait_frames(2)
		for lean in [Vector2(2.2, 2.2), Vector2(-2.3, 1.0), Vector2(1.0, -3.0), Vector2(2.0, 3.5)]:
			pose(node, lean)
			var error := Pixels.measure_outline_error(await capture_frame(), project_corners(HOVER_3D, CARD, lean))
			check_near(error, 0.0, 0.25, "at %s, script %s" % [lean, script != null])
		node.free()


func test_small_art_in_a_wide_card_that_is_resized():
	for shader in SHADERS:
		var node = add_card(shader, {texture = TestTextures.create_solid(Vector2i(64, 64)), position = Vector2(130, 120)})
		for card_size in [Vector2(380, 180), Vector2(150, 260)]:
			node.size = card_size
			await check_outline(node, shader, node.get_rect(), str(card_size))
		node.free()


func test_an_offset_flipped_sprite_turns_about_its_own_centre():
	for shader in SHADERS:
		var properties := {position = Vector2.ZERO, offset = CARD.position, centered = false, flip_h = true, material = create_shaded_material(shader)}
		var node = add_sprite(properties, SCRIPTS[shader])
		await check_outline(node, shader, CARD, "offset sprite")
		node.free()


func test_the_inside_is_in_perspective():
	for shader in SHADERS:
		var node = add_rect({texture = TestTextures.create_checker(CARD.size, Vector2i(50, 280)), material = create_shaded_material(shader)})
		pose(node, Vector2(1, 0))
		var image := await capture_and_free(node)
		for x in [50, 150]:
			var border := project_point(shader, CARD.position + Vector2(x, 140), CARD, Vector2(1, 0))
			check_near(Pixels.measure_edge_offset(image, border, Vector2.RIGHT), 0.0, 0.25, "%s border at %d" % [title(shader), x])


func test_the_edge_ramp_is_about_one_pixel_wide():
	for shader in SHADERS:
		var node = add_rect({material = create_shaded_material(shader, {tilt_margin = 0.1})})
		pose(node, Vector2(0.33, 0.44))
		var image := await capture_and_free(node)
		var partial := 0
		for x in range(270, 370):
			for y in range(80, 160):
				partial += int(image.get_pixel(x, y).r8 in range(3, 253))
		check_near(partial / 100.0, 1.0, 0.25, "%s: partly covered pixels in a column" % title(shader))


func test_a_full_turn_with_a_near_camera_draws_only_the_card():
	var card := Rect2(290, 190, 60, 100)
	var node = add_rect({position = Vector2(20, -260), size = Vector2(600, 1000), material = create_shaded_material(CARD_TILT, {tilt_margin = 0.45, tilt_depth = 0.45})})
	for degrees in range(0, 361, 15):
		var tilt := Vector2(degrees, 0)
		node.material.set_shader_parameter("tilt_degrees", tilt)
		check_lit_only(await capture_frame(), Formula.project_corners(card, tilt, 0.45), "card_tilt at %d" % degrees)


func test_a_full_turn_of_hover_3d_draws_only_the_card():
	var node = add_card(HOVER_3D)
	await wait_frames(2)
	for degrees in range(0, 361, 30):
		var lean := Vector2(deg_to_rad(degrees) / 0.35, 0)
		pose(node, lean)
		check_lit_only(await capture_frame(), project_corners(HOVER_3D, CARD, lean), "hover_3d at %d" % degrees)


func check_lit_only(image: Image, corners: Array, what: String):
	var bounds := Rect2(corners[0], Vector2.ZERO)
	for corner in corners:
		bounds = bounds.expand(corner)
	var lit := Rect2(Pixels.get_lit_rect(image))
	check(not lit.has_area() or bounds.grow(2.0).encloses(lit), "%s: lit %s, outside %s" % [what, lit, bounds])
	if bounds.size.x > 20.0:
		check_near(Pixels.measure_outline_error(image, corners), 0.0, 0.5, what)


func test_the_part_behind_the_camera_is_not_drawn():
	var node = add_rect({material = create_shaded_material(CARD_TILT, {tilt_margin = 0.3, tilt_depth = 0.3})})
	for degrees in [80, 90, 100]:
		node.material.set_shader_parameter("tilt_degrees", Vector2(0, degrees))
		var image := await capture_frame()
		# The far half is a thin strip on this side; a ray cast backward would land on the near half.
		var beyond := CARD.get_center() + Vector2(0, 60 if degrees <= 90 else -60)
		check_equal(Pixels.get_color(image, beyond), Color.BLACK, "beyond the horizon at %d" % degrees)


func test_fine_stripes_do_not_shimmer():
	var stripes := TestTextures.create_checker(Vector2i(500, 700), Vector2i(1, 700))
	var node = add_sprite({texture = stripes, scale = Vector2(0.4, 0.4), material = create_shaded_material(CARD_TILT)})
	for degrees in [0, 25, 50, 70]:
		node.material.set_shader_parameter("tilt_degrees", Vector2(degrees, 0))
		var image := await capture_frame()
		var worst := 0.0
		for x in range(297, 345):
			worst = maxf(worst, absf(image.get_pixel(x, 240).r - 0.5))
		# An exact average over 2.5 stripes is off by 0.1; a single tap is off by up to 0.5.
		check_near(worst, 0.0, 0.17, "stripes at %d degrees" % degrees)


func test_angles_that_are_not_finite_draw_a_flat_card():
	var plain := await capture_and_free(add_rect())
	for shader in SHADERS:
		for bad in [NAN, INF]:
			var node = add_rect({material = create_shaded_material(shader)})
			pose(node, Vector2(bad, 0))
			check_same_image(await capture_and_free(node), plain, 1, "%s at %s" % [title(shader), bad])
