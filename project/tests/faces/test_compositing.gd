extends "res://tests/support/card_case.gd"
## Blend modes, lights, order, masks and shaders give the picture that they give with no card.

const BACKGROUND := Color(0.1, 0.2, 0.6)


func before_each():
	await super()
	add_block(self, Rect2(Vector2.ZERO, size), BACKGROUND, {z_index = -10, mouse_filter = MOUSE_FILTER_IGNORE})


func create_material(properties: Dictionary) -> CanvasItemMaterial:
	var created := CanvasItemMaterial.new()
	for property in properties:
		created.set(property, properties[property])
	return created


## Checks a card that has `properties` and is filled by `build` against a TextureRect with the same.
func check_like_texture_rect(properties: Dictionary, what: String, build := func(_parent): pass):
	var plain := add_plain_texture(properties)
	build.call(plain)
	var expected := await capture_and_free(plain)
	var card := add_card(properties)
	build.call(card)
	for tilt in [Vector2.ZERO, EPSILON_TILT, Vector2.ZERO]:
		card.tilt_degrees = tilt
		await wait_frames(2 if tilt == Vector2.ZERO else 0)
		check_same_image(await capture_frame(), expected, 3, "%s at %s" % [what, tilt])
	card.free()


func test_every_blend_mode_reaches_the_background():
	for blend_mode in range(1, 5):
		var blending := create_material({blend_mode = blend_mode})
		await check_like_plain(func(parent):
			var base := add_block(parent, Rect2(0, 0, 200, 280), Color.GRAY)
			add_block(base, Rect2(-40, -40, 150, 150), Color(0.5, 0.3, 0.2, 0.8), {material = blending})
			add_block(base, Rect2(60, 60, 80, 80), Color(0.0, 1.0, 0.0, 0.5)), "a child in mode %d" % blend_mode, {}, 3.0)
		await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(200, 280)), material = blending}, "the card in mode %d" % blend_mode)


func test_lights_and_canvas_modulate_treat_each_child_as_its_own():
	add_node(CanvasModulate.new(), {color = Color(0.4, 0.4, 0.5, 0.6)})
	add_node(PointLight2D.new(), {texture = TestTextures.create_solid(Vector2i(500, 500), Color(0.4, 0.2, 0.0)), position = Vector2(150, 200), height = 80.0, shadow_enabled = true})
	var occluder := OccluderPolygon2D.new()
	occluder.polygon = [Vector2(190, 190), Vector2(200, 190), Vector2(200, 200)]
	add_node(LightOccluder2D.new(), {occluder = occluder})
	var bumpy := CanvasTexture.new()
	bumpy.diffuse_texture = TestTextures.create_solid(Vector2i(100, 60), Color.GRAY)
	bumpy.normal_texture = TestTextures.create_solid(Vector2i(4, 4), Color(0.1, 0.5, 0.7))
	await check_like_plain(func(parent):
		var base := add_block(parent, Rect2(0, 0, 200, 280), Color.DIM_GRAY)
		add_block(base, Rect2(10, 10, 50, 50), Color.RED, {material = create_material({light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED})})
		add_block(base, Rect2(70, 10, 50, 50), Color.GREEN, {light_mask = 2})
		add_block(base, Rect2(130, 10, 50, 50), Color.WHITE, {material = create_material({light_mode = CanvasItemMaterial.LIGHT_MODE_LIGHT_ONLY})})
		add_node(TextureRect.new(), {texture = bumpy, position = Vector2(20, 80)}, base)
		add_block(base, Rect2(20, 200, 90, 50), Color.DARK_GRAY), "lit children", {}, 4.0)
	await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(200, 280))}, "a texture")


func test_order_blending_and_masks_cross_a_floating_layer():
	var half := TestTextures.create_checker(Vector2i(200, 280), Vector2i(100, 280), Color.GRAY, Color.TRANSPARENT)
	var cases := {"behind the card": [{}, {show_behind_parent = true}, {}], "under a z index": [{}, {}, {z_index = -1}],
			"additive": [{}, {}, {material = create_material({blend_mode = CanvasItemMaterial.BLEND_MODE_ADD})}],
			"masked": [{clip_children = CLIP_CHILDREN_AND_DRAW}, {}, {}]}
	for what in cases:
		await check_like_texture_rect(cases[what][0].merged({texture = half}), what, func(parent):
			add_block(add_node(TiltLayer.new(), cases[what][1].merged({depth = 20.0}), parent), Rect2(50, 90, 100, 100), Color.DARK_GREEN, cases[what][2]))


func test_a_child_in_another_layer_follows_its_ancestors_in_the_same_frame():
	var card := add_card({tilt_degrees = EPSILON_TILT})
	var base := add_block(add_holder(card), Rect2(0, 0, 60, 60), Color.BLACK)
	var glow := add_block(base, Rect2(70, 0, 30, 30), Color.RED, {material = create_material({blend_mode = CanvasItemMaterial.BLEND_MODE_ADD})})
	await wait_frames(3)
	base.position.y = 100
	base.modulate.r = 0.5
	var point := CARD.position + Vector2(85, 115)
	check_color(await capture_frame(), point, BACKGROUND + Color(0.5, 0, 0, 0), "moved and tinted")
	glow.material.blend_mode = CanvasItemMaterial.BLEND_MODE_MIX
	check_color(await capture_frame(), point, Color(0.5, 0, 0), "with another blend mode")
	glow.material.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	base.clip_contents = true
	check_color(await capture_frame(), point, BACKGROUND, "clipped")


func test_a_modulate_above_one_and_a_shader_that_ignores_the_modulate():
	await check_like_plain(func(parent):
		add_block(parent, Rect2(0, 0, 100, 100), Color.WHITE, {modulate = Color(2, 2, 2)})
		add_block(parent, Rect2(0, 120, 100, 100), Color.WHITE, {material = create_shader_material("void fragment() { COLOR = vec4(0.9); }")}),
			"darkened", {modulate = Color(0.5, 0.4, 0.3)})


func test_a_shader_sees_its_position_on_the_screen():
	var shading := create_shader_material("void fragment() { COLOR = vec4(SCREEN_UV, fract(FRAGCOORD.x / 64.0) * SCREEN_PIXEL_SIZE.x * 600.0, 1.0); }")
	for corner in [CARD.position, Vector2(-70, 300)]:
		await check_like_plain(func(parent): add_block(parent, Rect2(0, 0, 200, 280), Color.WHITE, {material = shading}), "at %s" % corner, {position = corner})


func test_a_shader_on_a_rotated_card_sees_its_position_on_the_screen():
	var shading := create_shader_material("void fragment() { COLOR = vec4(SCREEN_UV, 0.5, 1.0); }")
	for corner in [CARD.position, Vector2(40, 300)]:
		await check_like_plain(func(parent): add_block(parent, Rect2(0, 0, 200, 280), Color.WHITE, {material = shading}),
				"rotated at %s" % corner, {position = corner, rotation = 0.4})


func test_a_screen_read_sees_its_own_card_alone():
	var blur := create_shader_material("""uniform sampler2D screen : hint_screen_texture, filter_linear_mipmap;
			void fragment() { COLOR = vec4(textureLod(screen, SCREEN_UV, 4.0).rgb, 1.0); }""")
	var holder := add_holder(add_card({position = Vector2(10, 100), tilt_degrees = EPSILON_TILT}))
	add_block(add_block(holder, Rect2(0, 0, 200, 280), Color.GREEN), Rect2(0, 0, 200, 280), Color.WHITE, {material = blur})
	var other := add_block(add_card({position = Vector2(430, 100), tilt_degrees = EPSILON_TILT}), Rect2(), Color.BLACK)
	var area := Rect2i(10, 100, 200, 280)
	var before := (await capture_stable_frame()).get_region(area)
	check_color(before, Vector2(100, 140), Color.GREEN, "the blurred face")
	other.color = Color.RED
	holder.get_parent().tilt_degrees = Vector2.ZERO
	check_same_image((await capture_stable_frame()).get_region(area), before, 1, "at rest, beside another colour")


func test_the_cards_own_drawing_masks_its_children():
	for mode in [CLIP_CHILDREN_ONLY, CLIP_CHILDREN_AND_DRAW]:
		await check_like_texture_rect({clip_children = mode}, "a scripted mask in mode %d" % mode, func(node):
			node.draw.connect(func(): node.draw_circle(Vector2(100, 140), 80.0, Color.GREEN))
			add_block(add_holder(node), Rect2(0, 100, 200, 60), Color.RED))


func test_the_cards_own_drawing_tilts_and_keeps_its_order():
	var draw_mark := func(node): node.draw.connect(func(): node.draw_rect(Rect2(-30, 20, 260, 100), Color.GREEN))
	await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(200, 280)), modulate = Color(1, 0.5, 1), rotation = PI / 2}, "own drawing", func(node):
		draw_mark.call(node)
		add_block(add_holder(node), Rect2(50, 50, 50, 200), Color.RED))
	for parent in [self, add_node(CanvasLayer.new())]:
		var pictures := []
		for is_on_child in [true, false]:
			var before := add_block(parent, Rect2(200, 110, 60, 60), Color.RED)
			var card := add_card({tilt_degrees = Vector2(50, 0)}, parent)
			var after := add_block(parent, Rect2(300, 110, 60, 60), Color.YELLOW)
			draw_mark.call(add_holder(card) if is_on_child else card)
			await wait_frames(3)
			card.position.y += 10
			pictures.append(await capture_frame())
			for node in [before, card, after]:
				node.free()
		check_same_image(pictures[1], pictures[0], 2, "as on a child, under " + parent.get_class())
