extends "res://tests/support/card_case.gd"
## Any valid shader include is a valid finish, and equal code shares one shader.

const GREEN_FINISH := "vec4 finish(FinishInput card, sampler2D art) { return vec4(TINT, card.color.a); }\n"


func create_finish(code: String) -> TiltFinish:
	var finish := TiltFinish.new()
	finish.shader = ShaderInclude.new()
	finish.shader.code = code
	return finish


func load_preset(preset_name: String) -> TiltFinish:
	return load("res://addons/tiltcard/finishes/%s.tres" % preset_name).duplicate()


func get_object_count() -> int:
	return int(Performance.get_monitor(Performance.OBJECT_COUNT))


func test_macros_conditions_includes_and_global_uniforms_compile_twice_in_one_stack():
	var library := ShaderInclude.new()
	library.code = "uniform vec3 TINT = vec3(1.0, 0.0, 0.0);\n" + GREEN_FINISH
	library.take_over_path("res://tests/finishes/unsaved_library.gdshaderinc")
	RenderingServer.global_shader_parameter_add("TINT", RenderingServer.GLOBAL_VAR_TYPE_VEC3, Vector3.UP)
	add_cleanup(RenderingServer.global_shader_parameter_remove.bind("TINT"))
	var card := add_white_card()
	for code in ["#define TINT vec3(0.0, 1.0, 0.0)\n" + GREEN_FINISH, "global uniform vec3 TINT;\n" + GREEN_FINISH,
			"#define A\n#if defined(A)\nconst vec3 TINT = vec3(0.0, 1.0, 0.0);\n#else\nconst vec3 TINT = vec3(1.0);\n#endif\n" + GREEN_FINISH,
			"#include \"%s\"\n" % library.resource_path]:
		var finish := create_finish(code)
		finish.set("parameter/TINT", Vector3.UP)
		card.finishes = [finish, finish]
		check_color(await capture_frame(), CARD.get_center(), Color.GREEN, code.get_slice("\n", 0))
	library.code = library.code.replace("vec4(TINT,", "vec4(TINT.xzy,")
	check_color(await capture_frame(), CARD.get_center(), Color.BLUE, "after an edit of the included file")


func test_a_finish_that_reads_the_clock_is_animated():
	add_white_card({finishes = [create_finish("float read(FinishInput card) { return finish_cycle(card, 1.0); }\n#define TINT vec3(read(card))\n" + GREEN_FINISH)]})
	var before := Pixels.get_color(await capture_stable_frame(), CARD.get_center()).r
	await wait_frames(15)
	check_near(Pixels.get_color(await capture_frame(), CARD.get_center()).r - before, 0.25, 0.02, "the advance in 15 frames")


func test_an_atlas_texture_masks_with_its_region():
	var finish := create_finish("#define TINT vec3(0.0, 1.0, 0.0)\n" + GREEN_FINISH)
	finish.mask_mode = TiltFinish.MASK_TEXTURE
	finish.mask_texture = AtlasTexture.new()
	finish.mask_texture.atlas = TestTextures.create_checker(Vector2i(64, 32), Vector2i(32, 16))
	add_white_card({finishes = [finish]})
	for column in 2:
		finish.mask_texture.region = Rect2(32 * column, 0, 32, 32)
		var image := await capture_frame()
		for x in [2, 197]:
			check_color(image, CARD.position + Vector2(x, 70), [Color.GREEN, Color.WHITE][column], "the top of column %d" % column)
			check_color(image, CARD.position + Vector2(x, 210), [Color.WHITE, Color.GREEN][column], "the bottom of column %d" % column)


func test_a_4x4_texture_is_a_parameter_like_any_other():
	var finish := load_preset("lenticular")
	add_white_card({finishes = [finish], tilt_degrees = Vector2(20, 0)})
	finish.set_parameter("second_picture", TestTextures.create_solid(Vector2i(8, 8), Color.GREEN))
	var expected := await capture_frame()
	finish.set_parameter("second_picture", TestTextures.create_solid(Vector2i(4, 4), Color.GREEN))
	check_same_image(await capture_frame(), expected, 1, "4x4")


func test_a_finish_that_moves_the_picture_moves_earlier_finishes_with_it():
	var swap := create_finish("vec4 finish(FinishInput card, sampler2D art) { return card.color.grba; }")
	var card := add_card({texture = TestTextures.create_quadrants(Vector2i(200, 280)), tilt_degrees = Vector2(22, 16), finishes = [load_preset("depth_window"), swap]})
	var expected := await capture_frame()
	card.finishes = [swap, card.finishes[0]]
	check_same_image(await capture_frame(), expected, 2, "in the other order")


func show_duplicates(card: TiltCard):
	var original := create_finish("uniform vec3 TINT; // Used by this test alone.\n" + GREEN_FINISH)
	card.finishes = [original]
	await capture_frame()
	var with_one := get_object_count()
	var copies := range(20).map(func(_index): return original.duplicate())
	for index in copies.size():
		copies[index].set_parameter("TINT", Vector3.UP)
		card.finishes = [copies[index]]
		await wait_frames()
	check_color(await capture_frame(), CARD.get_center(), Color.GREEN, "a duplicate")
	check_near(get_object_count(), with_one + copies.size(), 1, "objects with the duplicates")
	card.finishes = []


func test_duplicates_share_a_shader_that_is_freed_with_the_last():
	var card := add_white_card()
	await wait_frames(2)
	var baseline := get_object_count()
	await show_duplicates(card)
	await wait_frames(3)
	check(get_object_count() <= baseline + 1, "%d objects are left" % (get_object_count() - baseline))
