extends "res://tests/support/card_case.gd"
## Whatever is put on a card is drawn as it would be without one.

const TILT := Vector2(30, -15)


func before_each():
	await super()
	add_block(self, Rect2(0, 0, 640, 480), Color(0.1, 0.2, 0.3), {z_index = -10, mouse_filter = MOUSE_FILTER_IGNORE})


func build_printed_card(parent: Control):
	var style := StyleBoxFlat.new()
	style.bg_color = Color.DARK_SLATE_BLUE
	style.set_corner_radius_all(14)
	style.shadow_size = 12
	style.shadow_offset = Vector2(4, 6)
	add_node(Panel.new(), {size = parent.size}, parent).add_theme_stylebox_override("panel", style)
	add_node(NinePatchRect.new(), {texture = TestTextures.create_rounded(Vector2i(24, 24), 8.0, Color.PERU), position = Vector2(10, 40),
			size = Vector2(180, 90), patch_margin_left = 8, patch_margin_top = 8, patch_margin_right = 8,
			patch_margin_bottom = 8}, parent)
	add_node(RichTextLabel.new(), {bbcode_enabled = true, position = Vector2(10, 140), size = Vector2(180, 80),
			text = "[outline_size=4][outline_color=red]Deal[/outline_color][/outline_size] [i]three[/i] damage."}, parent)
	var font: FontFile = ThemeDB.fallback_font.duplicate()
	font.multichannel_signed_distance_field = true
	add_node(Label.new(), {text = "Ember Fox", position = Vector2(10, 8)}, parent).add_theme_font_override("font", font)
	add_button(parent, Rect2(50, 230, 100, 36), {text = "Play"})


func test_a_printed_card_equals_plain():
	await check_like_plain(build_printed_card, "printed")


func test_a_printed_card_equals_plain_under_hdr_and_a_light():
	override_property(get_viewport(), "use_hdr_2d", true)
	await check_like_plain(build_printed_card, "HDR")
	get_viewport().use_hdr_2d = false
	add_node(PointLight2D.new(), {texture = TestTextures.create_rounded(Vector2i(160, 160), 80.0, Color(0.3, 0.2, 0.1)), position = Vector2(260, 200)})
	await check_like_plain(func(parent): add_block(parent, Rect2(0, 0, 200, 200), Color.GRAY), "lit")


func test_polygons_keep_their_multisampling():
	if RenderingServer.get_current_rendering_method() != "gl_compatibility":
		override_property(get_viewport(), "msaa_2d", Viewport.MSAA_4X)
	var points := PackedVector2Array([Vector2(10, 10), Vector2(230, 50), Vector2(40, 200)])
	await check_like_plain(func(parent): add_node(Polygon2D.new(), {polygon = points}, parent), "polygon")


func test_children_lie_in_one_plane_under_one_glare():
	var expected := await capture_and_free(add_card({texture = TestTextures.create_solid(Vector2i(CARD.size), Color.DIM_GRAY), tilt_degrees = TILT, glare = 0.5}))
	var holder := add_holder(add_card({tilt_degrees = TILT, glare = 0.5}))
	add_block(holder, Rect2(0, 0, 200, 150), Color.DIM_GRAY)
	await wait_frames(3)
	add_block(holder, Rect2(0, 100, 200, 180), Color.DIM_GRAY)
	# A cell's edge is filtered with its texels, and a texture's is not.
	var inside := Rect2i(CARD.grow(-45))
	check_same_image((await capture_frame()).get_region(inside), expected.get_region(inside), 1, "with a child added later")


func test_own_shaders_and_clipping_survive():
	await check_like_plain(func(parent):
		var art := add_block(parent, Rect2(0, 0, 200, 80), Color.WHITE)
		art.material = create_shader_material("void fragment() { COLOR = vec4(UV, 0.5, 1.0); }")
		var list := add_holder(parent, {position = Vector2(0, 200), size = Vector2(120, 60), clip_contents = true})
		add_block(list, Rect2(10, -30, 400, 400), Color.ORANGE)
		var window = add_node(TextureRect.new(), {texture = TestTextures.create_checker(Vector2i(90, 90), Vector2i(30, 30), Color.WHITE, Color.TRANSPARENT),
				position = Vector2(50, 95), clip_children = CLIP_CHILDREN_ONLY}, parent)
		add_block(window, Rect2(-40, -10, 200, 70), Color.GREEN), "shaders and clips")


func test_masks_over_nothing_have_no_black_and_no_fringe():
	for mode in [CLIP_CHILDREN_ONLY, CLIP_CHILDREN_AND_DRAW]:
		await check_like_plain(func(parent):
			var art := TestTextures.create_rounded(Vector2i(200, 280), 60.0, Color.WHITE)
			var mask = add_node(TextureRect.new(), {texture = art, clip_children = mode}, parent)
			add_block(mask, Rect2(-20, 20, 300, 100), Color(0.0, 1.0, 0.0, 0.5))
			add_block(parent, Rect2(80, 250, 40, 40), Color.RED), "clip_children %d" % mode)
	await check_like_plain(func(parent):
		add_block(parent, Rect2(0, 0, 90, 90), Color.WHITE, {clip_children = CLIP_CHILDREN_AND_DRAW}), "an empty mask")


func test_the_cards_own_clip_cuts_the_face_and_not_the_tilt():
	var build := func(parent): add_block(parent, Rect2(-50, -50, 400, 400), Color.WHITE)
	await check_like_plain(build, "clip_contents", {clip_contents = true})
	get_child(0).hide()
	build.call(add_holder(add_card({clip_contents = true, tilt_degrees = TILT})))
	check_near(Pixels.measure_outline_error(await capture_stable_frame(), Formula.project_corners(CARD, TILT)), 0.0, 0.25, "edges")


func test_the_cards_texture_can_mask_its_children():
	var card := add_card({texture = TestTextures.create_rounded(Vector2i(100, 140), 30.0), clip_children = CLIP_CHILDREN_AND_DRAW, tilt_degrees = TILT})
	add_block(card, Rect2(), Color.RED)
	var image := await capture_stable_frame()
	check_color(image, CARD.get_center(), Color.RED, "the middle")
	check_color(image, project_to_window(card, Vector2(195, 5)), Color(0.1, 0.2, 0.3), "the corner")


func test_z_index_behind_parent_and_parent_material():
	await check_like_plain(func(parent):
		var base := add_block(parent, Rect2(20, 20, 100, 100), Color.WHITE)
		base.material = create_shader_material("void fragment() { COLOR.b = 0.0; }")
		add_block(base, Rect2(50, 50, 100, 100), Color.RED, {z_index = -1})
		add_block(base, Rect2(-20, 60, 100, 100), Color.GREEN, {show_behind_parent = true})
		add_block(base, Rect2(30, 180, 60, 60), Color.CYAN, {use_parent_material = true}), "order and material")


func test_self_modulate_tints_the_texture_alone():
	var card := add_white_card({self_modulate = Color.RED, modulate = Color(0.5, 1.0, 1.0), tilt_degrees = TILT})
	add_block(add_holder(card), Rect2(0, 0, 200, 100), Color.WHITE)
	var image := await capture_stable_frame()
	check_color(image, project_to_window(card, Vector2(100, 50)), Color(0.5, 1.0, 1.0), "the child")
	check_color(image, project_to_window(card, Vector2(100, 200)), Color(0.5, 0.0, 0.0), "the texture")


func test_world_space_particles_are_drawn():
	var still := ParticleProcessMaterial.new()
	still.gravity = Vector3.ZERO
	var card := add_card({tilt_degrees = TILT})
	var common := {texture = TestTextures.create_solid(Vector2i(20, 20)), amount = 2, lifetime = 50.0, explosiveness = 1.0, local_coords = false}
	add_node(CPUParticles2D.new(), common.merged({position = Vector2(50, 60), gravity = Vector2.ZERO}), card)
	add_node(GPUParticles2D.new(), common.merged({position = Vector2(150, 200), process_material = still}), card)
	await wait_frames(8)
	var image := await capture_frame()
	check_color(image, project_to_window(card, Vector2(50, 60)), Color.WHITE, "CPU particles")
	check_color(image, project_to_window(card, Vector2(150, 200)), Color.WHITE, "GPU particles")


func check_mode_transition(card: TiltCard, what: String):
	var resting := await capture_stable_frame()
	card.tilt_degrees = EPSILON_TILT
	check_same_image(await capture_frame(), resting, 1, what + " as the tilt starts")
	card.tilt_degrees = Vector2.ZERO


func test_additive_and_unshaded_children_are_a_group_with_no_pop():
	add_node(CanvasModulate.new(), {color = Color.GRAY})
	for setting in [{blend_mode = CanvasItemMaterial.BLEND_MODE_ADD}, {light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED}]:
		var card := add_card()
		var holder := add_holder(card)
		add_block(holder, Rect2(0, 0, 100, 280), Color.DARK_RED)
		var glow := add_block(holder, Rect2(50, 50, 140, 100), Color(0.0, 0.6, 0.0))
		await wait_frames(3)
		glow.material = CanvasItemMaterial.new()
		glow.material.set(setting.keys()[0], setting.values()[0])
		await check_mode_transition(card, str(setting))
		card.free()


func test_a_half_faded_card_is_a_group_with_no_pop():
	var parent := add_holder(self)
	var card := add_card({}, parent)
	var holder := add_holder(card)
	add_block(holder, Rect2(0, 0, 200, 280), Color.RED)
	add_block(holder, Rect2(50, 50, 100, 100), Color.GREEN)
	await wait_frames(3)
	parent.modulate.a = 0.5
	check_color(await capture_frame(), CARD.position + Vector2(100, 100), Color(0.05, 0.6, 0.15), "no red shows through the green")
	await check_mode_transition(card, "faded")


func test_white_on_white_has_no_dark_fringe_and_fades_steadily():
	get_child(0).color = Color.WHITE
	var card := add_card({tilt_degrees = TILT})
	var holder := add_holder(card)
	add_block(holder, Rect2(20, 100, 150, 100), Color(1.0, 1.0, 1.0, 0.5))
	add_node(Label.new(), {text = "White on white\n".repeat(8)}, holder)
	check_same_image(await capture_stable_frame(), TestTextures.create_blank_image(Vector2i(640, 480), Color.WHITE), 1, "over white")
	get_child(0).color = Color.BLACK
	for step in 5:
		card.modulate.a = 1.0 - step / 4.0
		var level := 0.5 * card.modulate.a
		check_color(await capture_frame(), project_to_window(card, Vector2(160, 150)), Color(level, level, level), "at opacity %s" % card.modulate.a)


func test_parts_that_overhang_are_drawn_whole():
	await check_like_plain(func(parent):
		add_block(parent, Rect2(-30, -25, 60, 60), Color.GOLD)
		var arm = add_node(Node2D.new(), {position = Vector2(220, 260), rotation = 0.5}, parent)
		add_node(Sprite2D.new(), {texture = TestTextures.create_rounded(Vector2i(80, 80), 40.0), position = Vector2(30, 0)}, arm)
		add_node(Line2D.new(), {points = PackedVector2Array([Vector2(-90, 200), Vector2(20, 340)]), width = 16.0}, parent)
		var title = add_node(Label.new(), {text = "Wide", position = Vector2(100, -60)}, parent)
		title.add_theme_constant_override("outline_size", 24)
		title.add_theme_color_override("font_outline_color", Color.RED)
		var custom := add_holder(parent, {position = Vector2(190, 0), size = Vector2(10, 10)})
		custom.draw.connect(func(): custom.draw_rect(Rect2(0, 0, 60, 60), Color.CYAN)), "overhang")


func test_face_margin_makes_room_for_far_drawing():
	var card := add_card({tilt_degrees = EPSILON_TILT, face_margin = 200.0})
	var custom := add_holder(card)
	custom.draw.connect(func(): custom.draw_rect(Rect2(-190, 100, 30, 30), Color.CYAN))
	check_color(await capture_stable_frame(), CARD.position + Vector2(-175, 115), Color.CYAN, "far outside the card")


func test_a_card_inside_a_card():
	var outer := add_card({tilt_degrees = TILT})
	var inner := add_card({position = Vector2(20, 40), size = Vector2(100, 120), tilt_degrees = Vector2(-40, 0)}, add_holder(outer))
	var block := add_block(inner, Rect2(), Color.WHITE)
	get_child(0).hide()
	await wait_frames(3)
	for tilt in [Vector2(-40, 0), Vector2(20, 35), Vector2.ZERO]:
		inner.tilt_degrees = tilt
		var corners := Formula.project_corners(Rect2(CARD.position + inner.position, inner.size), tilt).map(Formula.project_point.bind(CARD, TILT))
		check_near(Pixels.measure_outline_error(await capture_frame(), corners), 0.0, 0.4, "edges with the inner card at %s" % tilt)
	inner.tilt_degrees = Vector2(10, 0)
	await wait_frames(5)
	block.color = Color.RED
	check_color(await capture_frame(), project_to_window(outer, Vector2(70, 100)), Color.RED, "a change two faces deep")


func test_a_sprite_card_tilts_its_children():
	get_child(0).hide()
	var card = add_node(TiltCard2D.new(), {position = CARD.get_center(), tilt_degrees = TILT, glare = 0.0})
	add_node(Sprite2D.new(), {texture = TestTextures.create_solid(Vector2i(200, 140)), position = Vector2(0, -70)}, card)
	add_block(card, Rect2(-100, 0, 200, 140), Color.WHITE)
	check_near(Pixels.measure_outline_error(await capture_stable_frame(), Formula.project_corners(CARD, TILT)), 0.0, 0.3, "edges")


func test_a_sub_viewport_on_the_face_is_not_a_frame_late():
	var card := add_card({tilt_degrees = TILT})
	add_block(card, Rect2(), Color.WHITE)
	await wait_frames(3)
	var viewport = add_node(SubViewport.new(), {}, add_node(SubViewportContainer.new(), {stretch = true}, card))
	var block := add_block(viewport, Rect2(0, 0, 500, 500), Color.BLUE)
	await wait_frames(3)
	for color in [Color.RED, Color.GREEN]:
		block.color = color
		check_color(await capture_frame(), CARD.get_center(), color, "the viewport")


func test_a_notifier_on_a_tilted_card_stays_on_screen():
	var card = add_node(TiltCard2D.new(), {texture = TestTextures.create_solid(Vector2i(100, 140)), position = CARD.get_center()})
	var notifier = add_node(VisibleOnScreenNotifier2D.new(), {}, card)
	var exits := record_signal(notifier.screen_exited)
	await capture_stable_frame()
	check(notifier.is_on_screen(), "on screen at rest")
	card.tilt_degrees = Vector2(25, 12)
	await capture_stable_frame()
	check_equal(exits.size(), 0, "screen_exited while tilted")


func test_a_mask_survives_having_no_material_set_again():
	var card := add_card({tilt_degrees = EPSILON_TILT})
	var mask := add_block(add_holder(card), Rect2(40, 40, 80, 80), Color.WHITE, {clip_children = CLIP_CHILDREN_ONLY})
	add_block(mask, Rect2(40, 40, 80, 80), Color.GREEN)
	add_block(mask.get_parent(), Rect2(0, 0, 200, 280), Color.BLUE, {z_index = -1})
	var before := await capture_stable_frame()
	mask.material = null
	card.refresh_face()
	check_same_image(await capture_frame(), before, 0, "the masked face")


func test_a_mask_that_sorts_by_y_is_still_drawn():
	await check_like_plain(func(parent):
		var mask := add_block(parent, Rect2(20, 20, 100, 100), Color.RED, {clip_children = CLIP_CHILDREN_AND_DRAW, y_sort_enabled = true})
		add_block(mask, Rect2(60, 60, 80, 80), Color.BLUE), "a sorting mask")
