extends "res://tests/support/card_case.gd"
## TiltFinish itself: users' own, stacks, amounts, masks and the clock.

const PAINT := """
uniform vec3 color : source_color = vec3(1.0, 0.0, 0.0);
vec4 finish(FinishInput card, sampler2D art) {
	return vec4(card.color.rgb + color * card.amount, card.color.a);
}
"""
const CLOCK := "vec4 finish(FinishInput card, sampler2D art) { return vec4(finish_cycle(card, 0.25), card.seed, 0.0, 1.0); }"


func finish_from(code: String, properties := {}) -> TiltFinish:
	var finish := TiltFinish.new()
	finish.shader = ShaderInclude.new()
	finish.shader.code = code
	for property in properties:
		finish.set(property, properties[property])
	return finish


func add_black_card(finishes: Array, properties := {}) -> TiltCard:
	return add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLACK), finishes = finishes}.merged(properties, true))


func centre() -> Color:
	return Pixels.get_color(await capture_frame(), CARD.get_center())


func test_a_users_finish_has_its_uniforms_as_properties():
	var finish := finish_from(PAINT)
	var listed := finish.get_property_list().filter(func(property): return property.name == "parameter/color")
	check(listed.size() == 1 and listed[0].type == TYPE_COLOR and listed[0].usage & PROPERTY_USAGE_EDITOR, "it is in the inspector")
	add_black_card([finish])
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "its default")
	finish.set_parameter("color", Color(0.0, 0.5, 1.0))
	check_color(await capture_frame(), CARD.get_center(), Color(0.0, 0.5, 1.0), "a new value")
	finish.set("parameter/color", null)
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "reverted")
	finish.shader.code = PAINT.replace("+ color", "+ color.gbr")
	check_color(await capture_frame(), CARD.get_center(), Color.BLUE, "edited code")
	finish.set_parameter("colour", Color.RED)
	check_one_error(["TiltFinish", "colour", "[color]"])
	finish.set_parameter("color", Vector2.ONE)
	check_one_error(["TiltFinish", "color", "(1.0, 1.0)"])


func test_one_finish_twice_and_a_full_stack():
	var stack := range(8).map(func(index): return finish_from(PAINT, {"parameter/color": Color(0.125, 0.25 * int(index == 6), 0.0)}))
	var card := add_black_card(stack)
	check_color(await capture_frame(), CARD.get_center(), Color(1.0, 0.25, 0.0), "all eight")
	card.set("finish_amount/6", 0.0)
	card.set_finish_amount(1, 0.0)
	check_color(await capture_frame(), CARD.get_center(), Color(0.75, 0.0, 0.0), "with two turned off")
	card.finishes = [stack[6], null, stack[6]]
	check_color(await capture_frame(), CARD.get_center(), Color(0.25, 0.5, 0.0), "the same resource twice, around a gap")


func test_a_finish_looks_the_same_under_hdr():
	override_property(get_viewport(), "use_hdr_2d", true)
	var expected := await capture_and_free(add_block(self, CARD, Color(0.6, 0.4, 0.2)))
	add_black_card([finish_from(PAINT, {"parameter/color": Color(0.6, 0.4, 0.2)})])
	check_same_image(await capture_frame(), expected, 3, "the colour")


@warning_ignore_start("integer_division")
func test_amounts_are_each_cards_own_and_keep_the_batch():
	var finish := finish_from(PAINT)
	var cards := []
	for i in 160:
		cards.append(add_card({finishes = [finish], position = Vector2(i % 16 * 40, i / 16 * 48), size = Vector2(36, 44)}))
		add_block(cards[i], Rect2(), Color.BLACK)
		cards[i].set_finish_amount(0, i % 5 / 4.0)
	var image := await capture_stable_frame()
	for i in 160:
		check_color(image, cards[i].position + Vector2(18, 22), Color(i % 5 / 4.0, 0.0, 0.0), "card %d" % i)
	check_equal(get_draw_call_count(), 1, "draw calls")


func test_masks():
	var finish := finish_from(PAINT, {mask_rect = Rect2(0.0, 0.0, 0.5, 1.0), mask_texture = TestTextures.create_checker(Vector2i(16, 16), Vector2i(8, 16))})
	add_card({texture = TestTextures.create_checker(Vector2i(16, 16), Vector2i(8, 16), Color.CYAN, Color.BLACK), finishes = [finish]})
	for mode in [TiltFinish.MASK_TEXTURE, TiltFinish.MASK_RECTANGLE, TiltFinish.MASK_BRIGHTNESS]:
		for inverted in [false, true]:
			finish.mask_mode = mode
			finish.mask_inverted = inverted
			var image := await capture_frame()
			var reds := [Pixels.get_color(image, CARD.position + Vector2(50, 140)).r > 0.5, Pixels.get_color(image, CARD.position + Vector2(150, 140)).r > 0.5]
			check_equal(reds, [not inverted, inverted], "mode %d, inverted %s" % [mode, inverted])


func test_each_card_has_a_seed_of_its_own_unless_it_is_given_one():
	var finish := finish_from(CLOCK)
	var seeds := []
	for given in [0, 0, 5, 5]:
		var card := add_black_card([finish], {finish_seed = given})
		seeds.append((await centre()).g8)
		card.free()
	check(seeds[0] != seeds[1] and seeds[2] == seeds[3], "the seeds are %s" % [seeds])


func test_the_clock_pauses_obeys_reduced_motion_and_is_smooth_after_a_day():
	add_black_card([finish_from(CLOCK, {animated = true})])
	await centre()
	override_property(Engine, "time_scale", 86400.0 * 60.0)
	await centre()
	Engine.time_scale = 2.0
	var last := await centre()
	for frame in 20:
		var now := await centre()
		check_near(fposmod(now.r - last.r, 1.0), 1.0 / 120.0, 1.0 / 255.0, "a step after 24 hours")
		last = now
	override_property(get_tree(), "paused", true)
	await wait_frames(10)
	check_equal(await centre(), last, "while paused")
	get_tree().paused = false
	add_cleanup(func(): TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_SYSTEM))
	TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_ON)
	await wait_frames(10)
	check_equal(await centre(), last, "under reduced motion")
	TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_OFF)
	await wait_frames(10)
	check((await centre()).r != last.r, "and it goes on afterwards")


func test_a_shadow_follows_a_finishs_holes():
	var holed := finish_from("vec4 finish(FinishInput card, sampler2D art) { return card.color * step(0.5, card.uv.y); }")
	add_black_card([holed], {position = Vector2(20, 100), shadow_enabled = true, shadow_color = Color.WHITE, shadow_offset = Vector2(300, 0)})
	var image := await capture_frame()
	check_color(image, Vector2(420, 170), Color.BLACK, "under the hole")
	check_color(image, Vector2(420, 310), Color.WHITE, "under the rest")


func test_a_broken_or_missing_finish_is_named_and_left_out():
	var missing := TiltFinish.new()
	missing.resource_name = "Lost"
	var card := add_black_card([missing, finish_from(PAINT)])
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "beside a finish with no shader")
	check_one_error(["Lost", "shader"])
	var broken := finish_from("vec4 finish(FinishInput card, sampler2D art) { return oops; }", {resource_name = "Typo"})
	card.finishes = [finish_from(PAINT), broken]
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "beside one that does not compile")
	var errors: Array = error_log.take_entries()
	check(errors.any(func(entry): return "oops" in entry), "the engine says what is wrong")
	check_equal(errors.filter(func(entry): return "Typo" in entry).size(), 1, "errors that name it")
	broken.shader.code = PAINT.replace("1.0, 0.0, 0.0", "0.0, 1.0, 0.0")
	check_color(await capture_frame(), CARD.get_center(), Color.YELLOW, "once it is mended")


func test_a_finish_saved_on_windows_reads_the_same():
	add_black_card([finish_from(("// A comment with vec4 finish() in it.\n" + PAINT).replace("\n", "\r\n").strip_edges())])
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "with CRLF and no last line end")


func test_nothing_compiles_after_a_warm_up():
	var stack := [finish_from(PAINT + "// Never compiled before."), finish_from(PAINT.replace("+ color", "+ 0.37 * color"))]
	var card := add_card({motion = TiltMotion.new()})
	add_block(card, Rect2(), Color.BLACK)
	var compiled := func(): return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_PIPELINE_COMPILATIONS_CANVAS)
	await wait_frames(3)
	var cold: int = compiled.call()
	var idle_draw_call_count := get_draw_call_count()
	TiltFinish.warm_up(stack)
	check(await measure_warm_up_draw_calls(idle_draw_call_count) >= 4, "the warm-up draws each variant of the shader")
	await wait_frames(4)
	await wait_for_system_events()
	var warm: int = compiled.call()
	await move_pointer(CARD.position + Vector2(20, 20))
	card.finishes = stack
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "the stack")
	card.shadow_enabled = true
	await wait_frames(3)
	await wait_for_system_events()
	# Only Vulkan counts its compilations.
	if RenderingServer.get_rendering_device():
		check(warm > cold, "the warm-up compiled something")
		check_equal(compiled.call(), warm, "pipelines compiled")


func test_a_finish_past_the_stacks_textures_is_named_and_left_out():
	var code := "uniform sampler2D a : hint_default_white; uniform sampler2D b : hint_default_white; uniform vec3 ink;"
	code += "vec4 finish(FinishInput card, sampler2D art) {"
	code += "return vec4(card.color.rgb + ink * (textureLod(a, card.uv, 0.0) * textureLod(b, card.uv, 0.0)).rgb, 1.0); }"
	var stack := []
	for ink in [Vector3.RIGHT, Vector3.ZERO, Vector3.UP, Vector3.BACK]:
		stack.append(finish_from(code, {"parameter/ink": ink, "resource_name": "number %d" % stack.size()}))
	add_black_card(stack)
	check_color(await capture_frame(), CARD.get_center(), Color.YELLOW, "the first three")
	check_one_error(["number 3", "8 textures", "at most 7"])
