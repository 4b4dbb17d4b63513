extends "res://tests/support/card_case.gd"
## What must hold of every finish that ships.

const FOLDER := "res://addons/tiltcard/finishes"
const FOILS := ["foil", "holographic", "polychrome", "gold", "glitter", "cosmos", "radiant", "etched", "pearl", "shattered", "negative"]
const OUTSIDE := ["rarity_glow", "outline", "electric"]
const REMOVING := ["burn", "dissolve"]
const OTHERS := ["shine", "emboss", "lenticular", "depth_window", "frozen", "hologram", "glitch", "disabled"]
const ALL := FOILS + OUTSIDE + REMOVING + OTHERS

const BOX := Rect2(40, 40, 180, 120)
const AREA := Rect2i(0, 0, 260, 200)
const TILT := Vector2(17, -11)
const BACKDROP := Color(0.2, 0.25, 0.3)

var art: ImageTexture


func before_each():
	await super()
	# With time stopped, every card's clock reads zero.
	override_property(Engine, "time_scale", 0.0)
	add_block(self, Rect2(AREA), BACKDROP)
	var shape := TestTextures.create_rounded(Vector2i(BOX.size), 24.0).get_image()
	var shade := func(at: Vector2i):
		var wave := 0.5 + 0.35 * sin(at.x * 0.09) * cos(at.y * 0.13)
		return Color(Color.from_hsv(at.x / 300.0, 0.6, wave), shape.get_pixelv(at).a)
	art = ImageTexture.create_from_image(TestTextures.create_shaded_image(Vector2i(BOX.size), shade))


func add_finished(finish_name: String, properties := {}) -> TiltCard:
	var defaults := {texture = art, position = BOX.position, size = BOX.size, tilt_degrees = TILT, finish_seed = 7,
			finishes = [load(FOLDER.path_join(finish_name + ".tres"))] if finish_name else []}
	var card := add_card(defaults.merged(properties, true))
	card.set_finish_amount(0, 0.5 if finish_name in REMOVING else 1.0)
	return card


func shot() -> Image:
	return (await capture_frame()).get_region(AREA)


func shot_of(card: Node) -> Image:
	return (await capture_and_free(card)).get_region(AREA)


func test_these_are_all_the_presets():
	var files := Array(ResourceLoader.list_directory(FOLDER)).filter(func(file): return file.ends_with(".tres"))
	var expected := ALL.map(func(finish_name): return finish_name + ".tres")
	expected.sort()
	files.sort()
	check_equal(files, expected, "presets")
	check_equal(files.size(), 24, "their number")


func test_each_shows_differs_from_the_rest_and_vanishes_at_zero():
	var plain := await shot_of(add_finished(""))
	var seen := {}
	for finish_name in ALL:
		var card := add_finished(finish_name)
		if finish_name in ["shine", "glitch"]:
			await run_until_it_differs(plain)
		var image := await shot()
		check(Pixels.get_max_difference(image, plain) > 25, finish_name + " shows")
		for other in seen:
			check(Pixels.get_mean_difference(image, seen[other]) > 0.3, "%s differs from %s" % [finish_name, other])
		seen[finish_name] = image
		card.set_finish_amount(0, 0.0)
		check_same_image(await shot_of(card), plain, 1, finish_name + " at amount 0")


## These two rest between their passes.
func run_until_it_differs(plain: Image):
	Engine.time_scale = 4.0
	for frame in 90:
		if Pixels.get_mean_difference(await shot(), plain) > 1.0:
			break
	Engine.time_scale = 0.0


func test_each_looks_the_same_on_an_atlas_a_composite_and_the_back():
	var sheet := TestTextures.create_noise_image(Vector2i(256, 256))
	sheet.blit_rect(art.get_image(), Rect2i(Vector2i.ZERO, BOX.size), Vector2i(50, 70))
	var atlas := AtlasTexture.new()
	atlas.atlas = ImageTexture.create_from_image(sheet)
	atlas.region = Rect2(Vector2(50, 70), BOX.size)
	for finish_name in ALL:
		var expected := await shot_of(add_finished(finish_name))
		var composite := add_finished(finish_name, {texture = null})
		add_node(TextureRect.new(), {texture = art}, composite)
		var others := {composite = await shot_of(composite), atlas = await shot_of(add_finished(finish_name, {texture = atlas})),
				back = await shot_of(add_finished(finish_name, {texture = null, back_texture = art, face_up = false}))}
		for way in others:
			var limit := 0.5 if way == "composite" else 0.05
			if not check_near(Pixels.get_mean_difference(others[way], expected), 0.0, limit, "%s as %s, mean difference" % [finish_name, way]):
				save_debug_image(others[way], "%s %s" % [finish_name, way])
				save_debug_image(expected, finish_name)


func test_only_those_meant_to_draw_outside_the_silhouette():
	var mask := await shot_of(add_finished("", {modulate = Color(0.0, 0.0, 0.0)}))
	var outside := []
	for y in range(0, AREA.size.y, 2):
		for x in range(0, AREA.size.x, 2):
			var around := [Vector2i.ZERO, Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]
			if around.all(func(step): return mask.get_pixelv((Vector2i(x, y) + step).clamp(Vector2i.ZERO, AREA.size - Vector2i.ONE)) == mask.get_pixel(0, 0)):
				outside.append(Vector2i(x, y))
	for finish_name in ALL:
		var image := await shot_of(add_finished(finish_name))
		var touched := outside.filter(func(at): return image.get_pixelv(at) != mask.get_pixel(0, 0)).size()
		check((touched > 20) if finish_name in OUTSIDE else (touched == 0), "%s touches %d pixels outside" % [finish_name, touched])


func test_foils_change_with_the_angle_and_only_animated_ones_with_time():
	for finish_name in ALL:
		var card := add_finished(finish_name, {tilt_degrees = EPSILON_TILT})
		var first := await shot()
		var changed := false
		Engine.time_scale = 17.0
		for frame in 8:
			changed = changed or Pixels.get_max_difference(await shot(), first) > 0
		Engine.time_scale = 0.0
		check_equal(changed, card.finishes[0].animated, finish_name + " changes with time")
		if finish_name in FOILS:
			check(not changed, finish_name + " is still")
			# From far away, opposite tilts draw each point of the card at nearly the same place.
			card.camera_distance = 30.0
			card.tilt_degrees = Vector2(12, 0)
			var right := await shot()
			card.tilt_degrees = Vector2(-12, 0)
			check(Pixels.get_mean_difference(await shot(), right) > 0.5, finish_name + " changes with the angle")
		card.free()


func test_burn_and_dissolve_take_the_card_its_shadow_its_glow_and_its_input():
	var empty := await shot()
	for finish_name in REMOVING:
		var card := add_finished(finish_name, {shadow_enabled = true, thickness = 4.0})
		card.finishes += [load(FOLDER.path_join("outline.tres")) as TiltFinish] as Array[TiltFinish]
		var clicks := record_signal(add_button(add_holder(card), Rect2(60, 40, 60, 40)).pressed)
		await click_at(BOX.get_center())
		card.set_finish_amount(0, 1.0)
		check_same_image(await shot(), empty, 1, finish_name + " at 1")
		await click_at(BOX.get_center())
		check_equal([clicks.size(), card.is_hovered(), card.hit_test(BOX.size / 2.0)], [1, false, false], "clicks, hover and hit")
		card.free()


func test_each_works_as_a_standalone_shader():
	for finish_name in ALL:
		var finish: TiltFinish = load(FOLDER.path_join(finish_name + ".tres"))
		var card := add_finished(finish_name)
		var amount := card.get_finish_amount(0)
		var expected := await shot_of(card)
		var material_made := ShaderMaterial.new()
		material_made.shader = load("res://addons/tiltcard/standalone/finishes/%s.gdshader" % finish_name)
		var uniforms := {tilt_degrees = TILT, glare = 0.0, finish_amount = amount, finish_seed = fmod(7 * 0.6180339887, 1.0)}
		for uniform in uniforms:
			material_made.set_shader_parameter(uniform, uniforms[uniform])
		var grown := BOX.grow_individual(22.5, 15, 22.5, 15)
		var actual := await shot_of(add_plain_texture({texture = art, position = grown.position - Vector2(0.5, 0), size = grown.size,
				material = material_made}, add_node(Node2D.new(), {position = Vector2(0.5, 0)})))
		if not check_near(Pixels.get_mean_difference(actual, expected), 0.0, 1.0, finish.resource_name + ", mean difference"):
			save_debug_image(actual, finish_name + " standalone")
			save_debug_image(expected, finish_name)
