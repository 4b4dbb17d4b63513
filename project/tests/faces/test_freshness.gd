extends "res://tests/support/card_case.gd"
## A tilted, still face shows each change in the frame that made it, and is otherwise not drawn again.

const TILT := Vector2(25, 12)

var card: TiltCard
var holder: Control


func before_each():
	await super()
	card = add_card({tilt_degrees = TILT})
	holder = add_holder(card)
	add_block(holder, Rect2(Vector2.ZERO, CARD.size), Color.DARK_SLATE_GRAY)


## The face as a card that has never cached anything draws it.
func capture_redrawn_frame() -> Image:
	remove_child(card)
	add_child(card)
	move_child(card, 0)
	await wait_frames()
	return await capture_frame()


func check_shows(what: String, change: Callable):
	var before := await capture_stable_frame()
	await wait_frames()
	change.call()
	var after := await capture_frame()
	check(Pixels.get_max_difference(after, before) > 8, what + " shows in the same frame")
	check_same_image(after, await capture_redrawn_frame(), 2, what)


func test_changes_to_a_control():
	var label = add_node(Label.new(), {text = "Cost 3", position = Vector2(20, 20)}, holder)
	var changes := {text = "Cost 44", position = Vector2(60, 90), modulate = Color.RED, self_modulate = Color.DIM_GRAY,
			scale = Vector2(2, 2), rotation = 0.4, z_index = -1}
	for property in changes:
		await check_shows(property, label.set.bind(property, changes[property]))
	await check_shows("z again", label.set.bind("z_index", 0))
	await check_shows("hiding", label.hide)
	await check_shows("showing", label.show)
	await check_shows("the visibility layer", label.set.bind("visibility_layer", 0))


func test_changes_to_a_sprite():
	var sprite = add_node(Sprite2D.new(), {texture = TestTextures.create_quadrants(Vector2i(60, 60)), position = Vector2(80, 80), hframes = 2}, holder)
	var changes := {position = Vector2(120, 200), rotation = 1.0, scale = Vector2(2, 1), skew = 0.4, frame = 1, flip_v = true,
			material = create_shader_material("void fragment() { COLOR.rgb = 1.0 - COLOR.rgb; }"), top_level = true}
	for property in changes:
		await check_shows(property, sprite.set.bind(property, changes[property]))
	await check_shows("leaving the top level", sprite.set.bind("top_level", false))


func test_added_removed_and_reordered_children():
	var red := add_block(holder, Rect2(20, 20, 80, 80), Color.RED)
	var green := add_block(holder, Rect2(60, 60, 80, 80), Color.GREEN)
	await check_shows("reordering", holder.move_child.bind(green, 1))
	await check_shows("adding deep", func(): add_block(red, Rect2(0, 150, 30, 30), Color.BLUE))
	await check_shows("reparenting out", green.reparent.bind(self))
	await check_shows("freeing", func(): red.free())
	await check_shows("adding to the card", func(): add_block(card, Rect2(), Color(1.0, 1.0, 0.0, 0.5)))
	await check_shows("reordering the card's own", card.move_child.bind(holder, 1))


func test_a_child_freed_under_a_silenced_parent():
	var red := add_block(holder, Rect2(20, 20, 80, 80), Color.RED)
	await check_shows("freeing", func():
		holder.set_block_signals(true)
		red.free()
		holder.set_block_signals(false))


func test_theme_and_stylebox_changes():
	var art := TestTextures.create_solid(Vector2i(8, 8), Color.RED)
	var textured := StyleBoxTexture.new()
	textured.texture = art
	var flat := StyleBoxFlat.new()
	theme = Theme.new()
	add_node(Panel.new(), {size = Vector2(200, 100)}, holder)
	await check_shows("a theme above the card", theme.set_stylebox.bind("panel", "Panel", flat))
	await check_shows("a stylebox's colour", flat.set.bind("bg_color", Color.BLUE))
	await check_shows("a stylebox that grows past the card", flat.set_expand_margin_all.bind(30))
	await check_shows("a textured stylebox", theme.set_stylebox.bind("panel", "Panel", textured))
	await check_shows("its texture's pixels", art.update.bind(TestTextures.create_blank_image(Vector2i(8, 8), Color.GREEN)))


func test_texture_changes():
	var art := TestTextures.create_quadrants(Vector2i(40, 40))
	var atlas := AtlasTexture.new()
	atlas.atlas = art
	atlas.region = Rect2(0, 0, 20, 20)
	add_node(TextureRect.new(), {texture = atlas, size = Vector2(90, 90)}, holder)
	await check_shows("an atlas region", atlas.set.bind("region", Rect2(20, 20, 20, 20)))
	await check_shows("the pixels behind an atlas", art.update.bind(TestTextures.create_blank_image(Vector2i(40, 40), Color.MAGENTA)))
	var own := TestTextures.create_solid(Vector2i(8, 8), Color.RED)
	holder.get_child(0).hide()
	await check_shows("the card's texture", card.set.bind("texture", own))
	await check_shows("its pixels", own.update.bind(TestTextures.create_blank_image(Vector2i(8, 8), Color.BLUE)))
	await check_shows("its self_modulate", card.set.bind("self_modulate", Color.GRAY))


func test_what_changes_with_no_signal_at_all():
	var tinted := add_block(holder, Rect2(0, 0, 50, 50), Color.WHITE)
	tinted.material = create_shader_material("uniform float red = 1.0; void fragment() { COLOR.r = red; }")
	await check_shows("a uniform", tinted.material.set_shader_parameter.bind("red", 0.0))
	tinted.free()
	var art := TestTextures.create_solid(Vector2i(30, 30), Color.RED)
	var custom := add_holder(holder)
	custom.draw.connect(func(): custom.draw_texture(art, Vector2(10, 10)))
	await check_shows("a texture behind a script's drawing", art.update.bind(TestTextures.create_blank_image(Vector2i(30, 30), Color.BLUE)))


func test_animated_textures_in_rects_and_rich_text():
	var animated = ClassDB.instantiate("AnimatedTexture")
	animated.frames = 2
	animated.pause = true
	animated.set_frame_texture(0, TestTextures.create_solid(Vector2i(40, 40), Color.RED))
	animated.set_frame_texture(1, TestTextures.create_solid(Vector2i(40, 40), Color.GREEN))
	var rect = add_node(TextureRect.new(), {texture = animated}, holder)
	await check_shows("in a TextureRect", animated.set.bind("current_frame", 1))
	rect.free()
	add_node(RichTextLabel.new(), {size = Vector2(100, 100)}, holder).add_image(animated)
	await check_shows("in rich text", animated.set.bind("current_frame", 0))


func test_a_running_tween_is_never_behind():
	var block := add_block(holder, Rect2(0, 100, 20, 40), Color.WHITE)
	create_tween().tween_property(block, "position:x", 300.0, 0.2)
	for frame in 12:
		var image := await capture_frame()
		check_color(image, project_to_window(card, block.position + Vector2(10, 20)), Color.WHITE, "frame %d" % frame)


func test_an_unchanged_face_is_not_drawn_again():
	add_node(Label.new(), {text = "Still"}, holder)
	add_node(RichTextLabel.new(), {text = "[b]Still[/b]", bbcode_enabled = true, size = Vector2(100, 100)}, holder)
	add_button(holder, Rect2(20, 200, 100, 40))
	await wait_frames(6)
	for frame in 5:
		card.tilt_degrees.x += 3.0
		card.position.x += 1.5
		card.rotation += 0.01
		card.modulate.r -= 0.1
		await capture_frame()
		check_equal(get_draw_call_count(), 1, "draw calls while it moves")


func test_manual_waits_for_refresh_and_always_does_not():
	card.face_update = TiltCard.FACE_UPDATE_MANUAL
	await wait_frames(6)
	holder.get_child(0).color = Color.RED
	check_color(await capture_stable_frame(), CARD.get_center(), Color.DARK_SLATE_GRAY, "manual, before the call")
	card.refresh_face()
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "manual, after it")
	card.face_update = TiltCard.FACE_UPDATE_ALWAYS
	await wait_frames(6)
	RenderingServer.canvas_item_set_modulate(holder.get_canvas_item(), Color.BLACK)
	check_color(await capture_frame(), CARD.get_center(), Color.BLACK, "always, after a change that no node knows of")


func random_change(random: RandomNumberGenerator):
	var nodes := holder.find_children("*", "CanvasItem", true, false).slice(1)
	var node = nodes[random.randi() % nodes.size()] if nodes else null
	var place := Vector2(random.randi_range(-30, 180), random.randi_range(-30, 250))
	var color := Color(random.randf(), random.randf(), random.randf(), random.randf_range(0.4, 1.0))
	match random.randi() % 12 if nodes.size() > 3 else random.randi() % 3:
		0: add_block(holder, Rect2(place, Vector2(50, 40)), color)
		1: add_node(Label.new(), {text = str(random.randi()), position = place / 4.0}, node if node else holder)
		2: add_node(Sprite2D.new(), {texture = TestTextures.create_solid(Vector2i(30, 30), color), position = place}, holder)
		3: node.position = place
		4: node.modulate = color
		5: node.self_modulate = color
		6: node.visible = not node.visible
		7: node.z_index = random.randi_range(-1, 1)
		8: node.get_parent().move_child(node, -1)
		9: node.free()
		10: node.scale = Vector2.ONE * random.randi_range(1, 2)
		11: node.show_behind_parent = not node.show_behind_parent


func test_random_changes_equal_a_fresh_card():
	var random := RandomNumberGenerator.new()
	random.seed = 20270102
	var reference: SubViewport = add_node(SubViewport.new(), {size = Vector2i(640, 480), render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	for step in 80:
		await wait_frames()
		for change in random.randi_range(0, 2):
			random_change(random)
		var fresh = add_node(card.duplicate(), {}, reference)
		var actual := await capture_frame()
		var expected := reference.get_texture().get_image()
		expected.convert(Image.FORMAT_RGBA8)
		fresh.free()
		if not check_same_image(actual, expected, 2, "step %d" % step):
			return


func test_an_edited_gradient_shows():
	card.free()
	for texture in [GradientTexture1D.new(), GradientTexture2D.new()]:
		texture.gradient = Gradient.new()
		texture.gradient.colors = [Color.RED, Color.RED]
		card = add_card({tilt_degrees = Vector2(25, 12)})
		add_node(TextureRect.new(), {texture = texture, expand_mode = TextureRect.EXPAND_IGNORE_SIZE}, card)
		check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "before")
		texture.gradient.colors = [Color.BLUE, Color.BLUE]
		check_color(await capture_stable_frame(), CARD.get_center(), Color.BLUE, texture.get_class() + " tilted")
		card.tilt_degrees = Vector2.ZERO
		check_color(await capture_stable_frame(), CARD.get_center(), Color.BLUE, "flat")
		card.free()


func test_a_portable_texture_made_again_shows():
	card.free()
	var texture := PortableCompressedTexture2D.new()
	texture.create_from_image(TestTextures.create_blank_image(Vector2i(8, 8), Color.RED), PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS)
	card = add_card({tilt_degrees = Vector2(25, 12)})
	add_node(TextureRect.new(), {texture = texture, expand_mode = TextureRect.EXPAND_IGNORE_SIZE}, card)
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "before")
	texture.create_from_image(TestTextures.create_blank_image(Vector2i(8, 8), Color.BLUE), PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS)
	check_color(await capture_stable_frame(), CARD.get_center(), Color.BLUE, "tilted")
	card.tilt_degrees = Vector2.ZERO
	check_color(await capture_stable_frame(), CARD.get_center(), Color.BLUE, "flat")


func test_a_child_that_was_top_level_within_a_frame_still_tilts():
	card.free()
	card = add_card({tilt_degrees = Vector2(50, 0)})
	var block := add_block(card, Rect2(), Color.WHITE)
	var before := await capture_stable_frame()
	block.top_level = true
	block.top_level = false
	check_same_image(await capture_stable_frame(), before, 2, "top level and back")


func test_each_frame_of_an_animated_texture_is_shown_whole():
	var texture := AnimatedTexture.new()
	texture.pause = true
	texture.frames = 2
	texture.set_frame_texture(0, TestTextures.create_solid(Vector2i(20, 20), Color.WHITE))
	texture.set_frame_texture(1, TestTextures.create_quadrants(Vector2i(80, 80)))
	add_card({texture = texture, position = Vector2(10, 100), tilt_degrees = EPSILON_TILT})
	var label = add_node(RichTextLabel.new(), {bbcode_enabled = true, text = "[b][i][/i][/b]"}, add_card({tilt_degrees = EPSILON_TILT}))
	label.add_image(texture, 64, 64)
	await wait_frames(5)
	texture.current_frame = 1
	# The texture itself changes its frame during the next draw.
	await wait_frames(2)
	var image := await capture_frame()
	check_color(image, Vector2(190, 360), Color.YELLOW, "the card's own texture")
	check_color(image, CARD.position + Vector2(50, 50), Color.YELLOW, "an image that code added to rich text")
