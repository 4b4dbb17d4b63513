extends "res://tests/support/card_case.gd"
## Nothing on a face is cut off, and what is in view has the resolution at which it is drawn.

const SVG_SOURCE := """<svg xmlns="http://www.w3.org/2000/svg" width="40" height="56">
<rect width="40" height="56" fill="white"/><circle cx="20" cy="28" r="15" fill="black"/></svg>"""


func override_content_scale(mode: Window.ContentScaleMode):
	override_property(get_tree().root, "content_scale_mode", mode)
	override_property(get_tree().root, "content_scale_size", Vector2i(160, 120))


func test_skewed_styles_spaced_fonts_and_group_margins_are_measured():
	await check_like_plain(func(parent):
		var style := StyleBoxFlat.new()
		style.skew = Vector2(0.6, 0.2)
		add_node(Panel.new(), {size = parent.size}, parent).add_theme_stylebox_override("panel", style), "a skewed style")
	await check_like_plain(func(parent):
		var font := FontVariation.new()
		font.spacing_top = -90
		add_node(Label.new(), {"text": "Wg", "theme_override_fonts/font": font, "theme_override_font_sizes/font_size": 120}, parent), "negative spacing")
	await check_like_plain(func(parent):
		var group = add_node(CanvasGroup.new(), {fit_margin = 40.0, material = create_shader_material("void fragment() { COLOR = vec4(1.0); }")}, parent)
		add_block(group, Rect2(0, 0, 200, 280), Color.RED), "a group's margin")


func test_what_cannot_be_measured_is_drawn_anywhere_on_the_screen():
	var dot := TestTextures.create_solid(Vector2i(10, 10))
	await check_like_plain(func(parent): parent.draw.connect(func(): parent.draw_rect(Rect2(-210, -90, 620, 20), Color.WHITE)), "script drawing")
	await check_like_plain(func(parent):
		add_block(parent, Rect2(0, 0, 50, 50), Color.RED, {material = create_shader_material("void vertex() { VERTEX.x += 350.0; }")}), "a vertex shader")
	await check_like_plain(func(parent):
		var process := ParticleProcessMaterial.new()
		process.gravity = Vector3.ZERO
		process.emission_shape_offset = Vector3(380, 0, 0)
		add_node(GPUParticles2D.new(), {process_material = process, amount = 1, lifetime = 100.0, texture = dot}, parent), "particles")


func test_a_hovered_card_has_the_whole_screen_among_many():
	var cards := []
	for index in 12:
		cards.append(add_card({position = Vector2(10, 10 + 38 * index), size = Vector2(30, 30), tilt_degrees = EPSILON_TILT, interactive = false}))
		var holder := add_holder(cards[index])
		holder.draw.connect(func(): holder.draw_rect(Rect2(0, 10, 620, 10), Color.WHITE))
	await move_pointer(Vector2(25, 25))
	var image := await capture_stable_frame()
	check_color(image, Vector2(620, 25), Color.WHITE, "the end of the hovered card's line")
	check_color(image, Vector2(120, 63), Color.WHITE, "three widths along another's")


func test_a_distant_child_and_a_long_card_blur_nothing():
	var add_text := func(parent): add_node(Label.new(), {text = "Deal 3 damage"}, parent)
	await check_like_plain(func(parent):
		add_text.call(parent)
		add_block(parent, Rect2(-20000, -20000, 10, 10), Color.RED), "with a distant child")
	var card := add_card({size = Vector2(200, 12000), tilt_degrees = Vector2(0.00001, 0), camera_distance = 1000.0})
	var base := add_block(add_holder(card), Rect2(0, 0, 200, 12000), Color.DARK_BLUE)
	add_node(Label.new(), {text = "Deal 3 damage", position = Vector2(0, 9000)}, base)
	await wait_frames(3)
	card.position.y = -8900
	var scrolled := await capture_frame()
	card.tilt_degrees = Vector2.ZERO
	check_same_image(scrolled, await capture_frame(), 2, "in the frame of a scroll")


func test_a_lifted_card_has_the_resolution_of_a_scaled_control():
	var stripes := TestTextures.create_checker(Vector2i(200, 280), Vector2i(1, 280))
	var properties := {position = Vector2(270, 170), size = Vector2(100, 140)}
	var art := {texture = stripes, position = Vector2.ZERO, size = properties.size}
	var plain := add_holder(self, properties.merged({pivot_offset = Vector2(50, 70), scale = Vector2(2, 2)}))
	add_plain_texture(art, plain)
	var expected := await capture_and_free(plain)
	var card := add_card(properties)
	add_plain_texture(art, card)
	for step in 10:
		card.elevation = (step + 1) * 0.05 * card.camera_distance * 140
		await wait_frames()
	check_same_image(await capture_stable_frame(), expected, 2, "magnified twice")


func test_a_dpi_texture_is_oversampled():
	override_content_scale(Window.CONTENT_SCALE_MODE_CANVAS_ITEMS)
	var properties := {texture = DPITexture.create_from_string(SVG_SOURCE), position = Vector2(50, 20), size = Vector2(40, 56)}
	var expected := await capture_and_free(add_plain_texture(properties))
	var card := add_card(properties)
	check_same_image(await capture_stable_frame(), expected, 2, "at rest")
	card.tilt_degrees = EPSILON_TILT
	check_same_image(await capture_frame(), expected, 2, "tilted")


func test_pixel_art_keeps_its_palette_in_a_low_resolution_viewport():
	override_content_scale(Window.CONTENT_SCALE_MODE_VIEWPORT)
	var art := {texture = TestTextures.create_checker(Vector2i(50, 70), Vector2i(2, 2), Color.RED, Color.BLUE), texture_filter = TEXTURE_FILTER_NEAREST}
	var pose := {size = Vector2(50, 70), tilt_degrees = Vector2(22, 16)}
	add_card(pose.merged(art).merged({position = Vector2(20, 25)}))
	add_node(TextureRect.new(), art, add_card(pose.merged({position = Vector2(90, 25)})))
	var image := await capture_stable_frame()
	var colors := {}
	for index in 160 * 120:
		colors[image.get_pixel(index % 160, floori(index / 160.0))] = true
	check(colors.size() == 3 and Color.RED in colors and Color.BLUE in colors, "%d colours are drawn, expected 3" % colors.size())


func test_a_card_with_no_size_tilts_its_children():
	var card := add_card({size = Vector2.ZERO, tilt_degrees = Vector2(30, 10)})
	add_block(add_holder(card), Rect2(Vector2.ZERO, CARD.size), Color.WHITE)
	check_near(Pixels.measure_outline_error(await capture_stable_frame(), Formula.project_corners(CARD, card.tilt_degrees)), 0.0, 0.3, "edges")


func test_a_tiled_atlas_texture_repeats_its_region():
	var part := AtlasTexture.new()
	part.atlas = TestTextures.create_quadrants(Vector2i(80, 80))
	part.region = Rect2(0, 0, 80, 40)
	var card := add_card({texture = part, stretch_mode = TiltCard.STRETCH_TILE})
	for tilt in [Vector2.ZERO, EPSILON_TILT]:
		card.tilt_degrees = tilt
		var image := await capture_stable_frame()
		check_color(image, CARD.position + Vector2(60, 220), Color.GREEN, "the first column at %s" % tilt)
		check_color(image, CARD.position + Vector2(180, 220), Color.RED, "the third column at %s" % tilt)


# Both properties are from Godot 4.7. Before it, setting them does nothing.
func test_an_offset_transform_and_a_maximum_size_are_followed():
	var offset := {offset_transform_enabled = true, offset_transform_position = Vector2(230, 10), offset_transform_rotation = 0.3}
	await check_like_plain(func(parent):
		var block := add_block(parent, Rect2(0, 0, 60, 60), Color.RED)
		for property in offset:
			block.set(property, offset[property])
		add_node(Label.new(), {text = "A label that is far too long", position = Vector2(150, 200)}, parent).set("custom_maximum_size", Vector2(50, -1)), "on children")
	var scaled := add_holder(self)
	scaled.set("offset_transform_enabled", true)
	scaled.set("offset_transform_scale", Vector2(2, 2))
	await check_like_plain(func(parent): add_plain_texture({texture = TestTextures.create_checker(Vector2i(100, 100), Vector2i.ONE), position = Vector2.ZERO,
			size = Vector2(50, 50)}, parent), "on an ancestor", {position = Vector2(100, 60), size = Vector2(50, 50)}, 2.0, scaled)
