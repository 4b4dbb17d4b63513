extends "res://tests/support/card_case.gd"
## A textured card's colours: as the plain node's, plus its highlights.

const GREY := Color8(128, 128, 128)


func check_like_texture_rect(properties: Dictionary, what: String, levels := 1.0, parent: Node = null):
	var expected := await capture_and_free(add_plain_texture(properties, parent))
	var card := add_card(properties.merged({glare = 0.25}), parent)
	check_same_image(await capture_frame(), expected, 0, what + " at rest")
	card.tilt_degrees = EPSILON_TILT
	check_same_image(await capture_frame(), expected, levels, what + " through the shader")
	card.free()


func test_half_transparent_grey_equals_plain_and_leaves_no_ghost():
	add_block(self, Rect2(0, 0, 640, 480), Color.BLUE)
	var texture := TestTextures.create_patched_gray(Vector2i(CARD.size))
	await check_like_texture_rect({texture = texture}, "grey")
	var card := add_card({texture = texture, tilt_degrees = Vector2(40, 0)})
	var image := await capture_frame()
	check_color(image, project_to_window(card, Vector2(20, 20)), GREY, "the solid part")
	check_color(image, project_to_window(card, Vector2(100, 140)), Color8(64, 64, 191), "the patch")
	check_color(image, CARD.position + Vector2(5, 140), Color.BLUE, "where the flat card was")


func test_each_modulate_applies_once():
	add_block(self, Rect2(0, 0, 640, 480), Color.DARK_GREEN)
	var parent := add_holder(self, {modulate = Color(1.0, 0.9, 0.5, 0.8)})
	await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(CARD.size)), modulate = Color(0.5, 1.0, 1.0, 0.9),
			self_modulate = Color(1.0, 0.6, 1.0, 0.7)}, "modulates", 1.0, parent)


func test_modulate_dims_the_highlights_too():
	var card := add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), tilt_degrees = Vector2(15, 0), glare = 0.8, specular = 0.4})
	var spot := project_to_window(card, Vector2(160, 140))
	var full := Pixels.get_color(await capture_frame(), spot).r
	check(full > 0.5, "the highlight is bright: %f" % full)
	card.self_modulate = Color(0.5, 1.0, 1.0, 0.5)
	check_color(await capture_frame(), spot, Color(full / 4.0, full / 2.0, full / 2.0), "a still card takes a new self_modulate")


func test_glare_is_absent_at_rest_and_grows_on_the_nearer_side():
	var card := add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), glare = 0.25})
	check(not Pixels.get_lit_rect(await capture_frame()).has_area(), "no glare at rest")
	for side in [Vector2.RIGHT, Vector2.LEFT, Vector2.UP, Vector2.DOWN]:
		var last := 0.0
		for degrees in [8.0, 22.0]:
			card.tilt_degrees = side * Vector2(degrees, -degrees)
			var image := await capture_frame()
			var near := Pixels.get_color(image, project_to_window(card, CARD.size * (Vector2(0.5, 0.5) + side * 0.4))).r
			var far := Pixels.get_color(image, project_to_window(card, CARD.size * (Vector2(0.5, 0.5) - side * 0.4))).r
			check(near > far + 0.02 and near > last, "toward %s at %d: near %f, far %f" % [side, degrees, near, far])
			last = near


func test_specular_shows_at_rest_and_tightens_with_its_power():
	var card := add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), specular = 0.5})
	var aside := CARD.get_center() + Vector2(50, 0)
	var image := await capture_frame()
	check_color(image, CARD.get_center(), Color(0.5, 0.5, 0.5), "the centre", 3)
	check_near(Pixels.get_color(image, aside).r, 0.5 * pow(0.75, 4), 0.01, "a quarter out")
	card.specular_power = 12.0
	check_near(Pixels.get_color(await capture_frame(), aside).r, 0.5 * pow(0.75, 12), 0.01, "with a higher power")


func test_highlights_stay_inside_rounded_corners():
	add_block(self, Rect2(0, 0, 640, 480), Color.DARK_BLUE)
	var card := add_card({texture = TestTextures.create_rounded(Vector2i(100, 140), 30.0), tilt_degrees = Vector2(22, 22), glare = 1.0, specular = 1.0})
	check_color(await capture_frame(), project_to_window(card, Vector2(194, 6)), Color.DARK_BLUE, "the lit corner", 0)


func test_hdr_2d_equals_plain():
	override_property(get_viewport(), "use_hdr_2d", true)
	await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(CARD.size)), modulate = Color(1.0, 0.7, 0.4, 0.9)}, "HDR")


func test_a_point_light_and_a_canvas_modulate_equal_plain():
	add_node(CanvasModulate.new(), {color = Color(0.5, 0.4, 0.6)})
	add_node(PointLight2D.new(), {texture = TestTextures.create_rounded(Vector2i(160, 160), 80.0, Color.ORANGE), position = Vector2(260, 200)})
	await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(CARD.size))}, "lit")
	await check_like_texture_rect({texture = TestTextures.create_patched_gray(Vector2i(CARD.size)), light_mask = 2}, "masked from the light")


func test_snapped_vertices_equal_plain():
	override_property(get_viewport(), "snap_2d_vertices_to_pixel", true)
	await check_like_texture_rect({texture = TestTextures.create_checker(Vector2i(CARD.size), Vector2i.ONE, Color.GRAY, Color.DIM_GRAY)}, "snapped")


func test_the_cards_own_material_survives_the_tilt():
	var tilt := Vector2(30, 10)
	var card := add_white_card({tilt_degrees = tilt})
	await wait_frames(2)
	card.material = create_shader_material("uniform float green = 0.0; void fragment() { COLOR.g *= green; }")
	var image := await capture_frame()
	check_color(image, CARD.get_center(), Color.MAGENTA, "the material, set on a still card")
	check_near(Pixels.measure_outline_error(image, Formula.project_corners(CARD, tilt)), 0.0, 0.3, "edges")
	card.material.set_shader_parameter("green", 0.5)
	check_color(await capture_frame(), CARD.get_center(), Color(1.0, 0.5, 1.0), "a new uniform")
	card.material = null
	check_color(await capture_frame(), CARD.get_center(), Color.WHITE, "no material again")


func test_a_scripts_own_drawing_tilts_with_the_texture():
	var card := add_white_card({self_modulate = Color.YELLOW})
	card.draw.connect(func(): card.draw_rect(Rect2(-30, 0, 20, 20), Color.RED))
	card.queue_redraw()
	for tilt in [Vector2.ZERO, Vector2(30, 10), Vector2.ZERO]:
		card.tilt_degrees = tilt
		var image := await capture_frame()
		check_color(image, project_to_window(card, Vector2(-20, 10)), Color.RED, "the script's rectangle at %s" % tilt)
		check_color(image, CARD.get_center(), Color.YELLOW, "the texture at %s" % tilt)
		check_near(Pixels.measure_outline_error(image, Formula.project_corners(CARD, tilt)), 0.0, 0.25, "edges at %s" % tilt)


func test_setting_no_material_again_keeps_the_card():
	var card := add_white_card({tilt_degrees = Vector2(25, 12)})
	check_color(await capture_stable_frame(), CARD.get_center(), Color.WHITE, "before")
	card.material = null
	check_color(await capture_stable_frame(), CARD.get_center(), Color.WHITE, "after material = null")
	card.tilt_degrees.x += 5
	check_color(await capture_stable_frame(), CARD.get_center(), Color.WHITE, "after a further tilt")


func test_a_cards_instance_uniforms_survive_the_tilt():
	var card := add_white_card({material = create_shader_material("instance uniform vec4 ink = vec4(1.0, 0.0, 0.0, 1.0); void fragment() { COLOR = ink; }")})
	card.set_instance_shader_parameter("ink", Vector4(0, 0, 1, 1))
	check_color(await capture_stable_frame(), CARD.get_center(), Color.BLUE, "flat")
	card.tilt_degrees = Vector2(25, 12)
	check_color(await capture_stable_frame(), CARD.get_center(), Color.BLUE, "tilted")
