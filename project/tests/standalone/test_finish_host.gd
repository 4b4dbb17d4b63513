extends "standalone_case.gd"

const GREY := Color(0.4, 0.4, 0.4)


## A card under a finish that returns `expression`. The uniforms have names that a host might use.
func add_finished(expression: String, uniforms := {}, properties := {}, script: Script = null):
	var shader := Shader.new()
	shader.code = """shader_type canvas_item;
		#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
		uniform float softness; uniform float depth; uniform float mask; uniform float edge;
		vec4 finish(FinishInput card, sampler2D art) { return %s; }
		#define TILT_FINISH
		#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
	""" % expression
	return add_rect(properties.merged({texture = TestTextures.create_solid(CARD.size, GREY), material = create_shaded_material(shader, uniforms)}), script)


func check_color(uv: Vector2, expected: Color, what: String):
	var actual := Pixels.get_color(await capture_frame(), CARD.position + uv * CARD.size)
	check(Pixels.get_color_difference(actual, expected) <= 2.0, "%s: got %s, expected %s" % [what, actual, expected])


func test_a_finish_is_given_its_amount_seed_and_clock():
	var node = add_finished("vec4(card.amount, card.seed, card.loop_clock, 1.0)", {finish_amount = 0.8, finish_seed = 0.3, finish_clock = 2048.5})
	await check_color(Vector2(0.5, 0.5), Color(0.8, 0.3, 0.5), "inputs")
	node.material.set_shader_parameter("finish_amount", 0.0)
	await check_color(Vector2(0.5, 0.5), GREY, "amount 0")


func test_the_lean_points_to_the_nearer_side():
	add_finished("vec4(card.lean * 0.5 + 0.5, card.size.x / card.size.y, 1.0)", {tilt_degrees = Vector2(30, 30)})
	await check_color(Vector2(0.5, 0.5), Color(0.75, 0.5 - 0.25 * cos(PI / 6.0), 200.0 / 280.0), "right and top nearer")


func test_a_finish_can_draw_in_the_margin():
	add_finished("vec4(1.0 - card.color.a, card.color.g, 0.0, 1.0)", {tilt_margin = 0.1})
	await check_color(Vector2(0.05, 0.5), Color.RED, "margin")
	await check_color(Vector2(0.5, 0.5), Color(0, 0.4, 0), "card")


func test_a_finish_reads_flipped_art_in_the_cards_uv():
	add_finished("finish_art(card, art, vec2(0.25))", {}, {texture = TestTextures.create_quadrants(CARD.size), flip_h = true})
	await check_color(Vector2(0.7, 0.7), Color.GREEN, "the art drawn at the top left")


func test_the_glare_lies_over_the_finish():
	add_finished("vec4(0.0, 0.0, 0.0, 1.0)", {glare = 0.9, tilt_degrees = Vector2(15, 0)})
	await check_color(Vector2(0.5, 0.5), Color.WHITE * 0.45 * (1.0 - smoothstep(0.0, 0.75, 0.3025)), "glare on black")


func test_each_mask_and_its_inverse():
	var halves := TestTextures.create_checker(CARD.size, Vector2i(100, 280))
	var node = add_finished("vec4(1.0, 0.0, 0.0, 1.0)", {finish_mask_texture = halves, finish_mask_rect = Vector4(0.5, 0, 0.5, 1)})
	# How much shows on the left and on the right, by mode.
	var shown := {1: Vector2(1, 0), 2: Vector2(0, 1), 3: Vector2(0.4, 0.4)}
	for mode in shown:
		for inverted in [false, true]:
			node.material.set_shader_parameter("finish_mask_mode", mode)
			node.material.set_shader_parameter("finish_mask_inverted", inverted)
			for side in 2:
				var share: float = 1.0 - shown[mode][side] if inverted else shown[mode][side]
				await check_color(Vector2(0.25 + 0.5 * side, 0.5), GREY.lerp(Color.RED, share), "mode %d, inverted %s" % [mode, inverted])


func test_a_soft_mask_over_a_hole_shows_none_of_its_colour():
	add_finished("vec4(1.0, 0.0, 0.0, 0.0)", {finish_mask_mode = 2, finish_mask_rect = Vector4(0.5025, -1, 2, 3), finish_mask_softness = 0.2})
	await check_color(Vector2(0.5, 0.5), GREY * 0.5, "the middle of the edge")
	await check_color(Vector2(0.57, 0.5), GREY * (1.0 - smoothstep(-28.0, 28.0, 14.0)), "a quarter of its width further")


func test_a_finish_works_in_srgb_under_hdr_2d():
	override_property(get_viewport(), "use_hdr_2d", true)
	var node = add_finished("vec4(card.color.r, 0.7, 0.0, 1.0)")
	# Compatibility stays in sRGB under HDR 2D.
	if RenderingServer.get_current_rendering_method() != "gl_compatibility":
		node.material.shader.code = "#define TILT_LINEAR_LIGHT\n" + node.material.shader.code
	var plain := await capture_and_free(add_rect({texture = TestTextures.create_solid(CARD.size, Color(0.4, 0.7, 0.0))}))
	check_same_image(await capture_frame(), plain, 3, "a finish that passes red through")


func test_the_script_runs_the_clock_and_pauses_it():
	const DAY := 86400.0
	var node = add_finished("card.color", {finish_clock = DAY}, {}, CardTilt)
	await wait_frames(2)
	var start: float = node.material.get_shader_parameter("finish_clock")
	await wait_frames(6)
	var later: float = node.material.get_shader_parameter("finish_clock")
	check_near(start, DAY, 0.1, "the clock starts from the material's")
	check_near(later - start, 0.1, 1e-4, "six frames")
	check_near(node.material.get_shader_parameter("finish_loop_clock"), fmod(later, 1024.0), 1e-6, "the loop clock")
	override_property(get_tree(), "paused", true)
	await wait_frames(3)
	check_equal(node.material.get_shader_parameter("finish_clock"), later, "paused")
	get_tree().paused = false
	node.animate_finish = false
	await wait_frames(3)
	check_equal(node.material.get_shader_parameter("finish_clock"), later, "not animated")
	check(not node.is_processing(), "a still finish needs no frames")
