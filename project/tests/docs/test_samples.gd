extends "res://tests/support/card_case.gd"
## Runs the manual's GDScript and draws its shaders.
##
## A sample that starts with "extends" is a whole script. Any other is the body of a function, in a
## Control that has a `card` on a `stage`.

const Manual := preload("manual.gd")

const CONTEXT := """extends Control
var card: TiltCard
var stage: TiltStage
var has_ended := false
func run() -> void:
%s
	has_ended = true
"""
const DEAD_ZONE := "tiltcard/input/stick_dead_zone"
const MOST_FRAMES := 30

var icon: ImageTexture


func before_each():
	await super()
	icon = TestTextures.create_solid(Vector2i(128, 128), Color.DIM_GRAY)
	icon.take_over_path(Manual.ICON)
	override_property(Engine, "time_scale", 20.0)
	override_property(Engine, "print_to_stdout", false)
	# So a misspelt member fails even on a line that does not run.
	await override_setting("debug/gdscript/warnings/unsafe_property_access", 2)
	await override_setting("debug/gdscript/warnings/unsafe_method_access", 2)


## What went wrong with a sample, or nothing.
func problems_of(code: String) -> Array[String]:
	var is_whole := code.begins_with("extends ")
	var script := GDScript.new()
	script.source_code = code if is_whole else CONTEXT % code.indent("\t")
	if script.reload() != OK:
		return ["It does not compile: %s" % [error_log.take_entries()]]

	var dead_zone = ProjectSettings.get_setting(DEAD_ZONE)
	var stage = add_node(TiltStage.new(), {size = size})
	var card := add_card({texture = icon}, stage)
	var problems: Array[String] = []
	if is_whole:
		add_node(script.new(), {}, card)
	else:
		var context = add_node(script.new(), {card = card, stage = stage}, stage)
		context.run()
		if not await ends(context):
			problems.append("It does not reach its end.")
	await handle()

	stage.free()
	ProjectSettings.set_setting(DEAD_ZONE, dead_zone)
	TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_SYSTEM)
	problems.append_array(error_log.take_entries())
	return problems


func ends(context) -> bool:
	for frame in MOST_FRAMES:
		if context.has_ended:
			return true
		await wait_frames()
	return false


## Hovers, drags and releases the card, so that a sample's handlers run too.
func handle():
	await move_pointer(CARD.get_center())
	await set_button(true)
	await move_pointer(CARD.get_center() + Vector2(20, 10))
	await set_button(false)


func test_each_gdscript_sample_runs():
	var samples := Manual.samples("gdscript")
	var fences := 0
	for page in Manual.pages():
		fences += Manual.text_of(page).count("```gdscript")
	check(fences > 0 and samples.size() == fences, "%d of %d samples are found" % [samples.size(), fences])
	for sample in samples:
		check_equal(await problems_of(sample.code), [], sample.place)


func test_a_faulty_sample_is_caught():
	var faulty := [
		"if card.size.x < 0.0:\n\tcard.flop()",
		"card.camera_distance = -1.0",
		"card.motion = load('res://addons/tiltcard/motions/missing.tres')",
		"await card.flipped",
		"card.pressed.connect(func(): card.punch(NAN))",
		"extends TiltCard\nfunc _gui_input(_event):\n\tglare = NAN",
	]
	for code in faulty:
		check(not (await problems_of(code)).is_empty(), "nothing is found wrong with: " + code)


## A card with a standalone shader, or with a finish, as the code has a shader type or not.
func add_shaded(code: String) -> Control:
	if code.begins_with("shader_type"):
		var shaded := ShaderMaterial.new()
		shaded.shader = Shader.new()
		shaded.shader.code = code
		return add_plain_texture({texture = icon, material = shaded})
	var finish := TiltFinish.new()
	finish.shader = ShaderInclude.new()
	finish.shader.code = code
	return add_card({texture = icon, finishes = [finish]})


func test_each_shader_sample_compiles_and_shows():
	var samples := Manual.samples("glsl")
	check(not samples.is_empty(), "the samples are found")
	var middle := Rect2i(CARD.grow(-40))
	var plain := (await capture_and_free(add_card({texture = icon}))).get_region(middle)
	for sample in samples:
		var shaded := (await capture_and_free(add_shaded(sample.code))).get_region(middle)
		check_equal(error_log.take_entries(), [], sample.place)
		check(Pixels.get_max_difference(shaded, plain) > 20, sample.place + " changes the picture")
