extends "standalone_case.gd"


func test_instances_of_one_material_tilt_alone():
	for shader in SHADERS:
		var shared := create_shaded_material(shader)
		var cards := [0, 220].map(func(x): return add_card(shader, {position = Vector2(x, 100), material = shared}))
		var still := Rect2i(0, 0, 200, 480)
		var before := await capture_frame()
		await move_pointer(Vector2(400, 240))
		var after := await capture_frame()
		check_same_image(after.get_region(still), before.get_region(still), 0, title(shader) + ": the other card")
		check(Pixels.get_max_difference(after, before) > 200, title(shader) + ": the hovered card moves")
		for card in cards:
			card.free()
		await move_pointer(Vector2(639, 479))


func test_a_material_given_later_is_copied_too():
	var card = add_card(CARD_TILT)
	var shared := create_shaded_material(CARD_TILT, {glare = 0.7, tilt_degrees = Vector2.ZERO})
	card.material = shared
	await move_pointer(Vector2(370, 240))
	check_near(card.material.get_shader_parameter("tilt_degrees"), Vector2(11, 0), 0.01, "the card's tilt")
	check_equal(card.material.get_shader_parameter("glare"), 0.7, "the material's glare")
	check_equal(shared.get_shader_parameter("tilt_degrees"), Vector2.ZERO, "the shared material's tilt")


func test_a_card_works_after_a_move_to_another_parent():
	var card = add_card(HOVER_3D)
	card.reparent(add_node(Control.new()))
	await move_pointer(Vector2(370, 240))
	check_near(card.get_lean(), Vector2(0.5, 0), 0.01, "the lean")


func test_the_ease_does_not_depend_on_the_frame_rate():
	var card = add_card(CARD_TILT, {ease_rate = 8.0})
	for run in [[1.0 / 240.0, 48], [1.0 / 15.0, 3], [0.0, 2], [30.0, 1]]:
		card.aim_at(Vector2.ZERO)
		card._advance(30.0)
		card.aim_at(Vector2.RIGHT)
		for i in run[1]:
			card._advance(run[0])
		check_near(card.get_lean().x, 1.0 - exp(-8.0 * run[0] * run[1]), 1e-4, "%d frames of %s s" % [run[1], run[0]])


func test_nothing_is_processed_at_rest():
	var card = add_card(CARD_TILT)
	await move_pointer(Vector2(370, 240))
	await wait_frames(2)
	check(card.get_lean().x > 0.0 and not card.is_processing(), "a settled card sleeps")
	await move_pointer(Vector2(20, 20))
	await wait_frames(2)
	var awake := get_tree().root.find_children("*", "", true, false).filter(func(node): return node.is_processing())
	check_equal(awake, [], "nodes that process")


func test_a_bad_property_is_reported_and_the_last_good_one_kept():
	var card = add_card(CARD_TILT, {name = "Ace", max_tilt = Vector2(10, 5), ease_rate = 3.0})
	for bad in [Vector2(NAN, 0), Vector2(0, INF), Vector2(120, 0)]:
		card.max_tilt = bad
		check_one_error(["Ace", "max_tilt", str(bad), "90 degrees"])
	for bad in [NAN, INF, 0.0, -1.0]:
		card.ease_rate = bad
		check_one_error(["Ace", "ease_rate", str(bad), "above 0"])
	card.aim_at(Vector2(NAN, 0))
	check_one_error(["Ace", "nan", "finite"])
	await wait_frames(2)
	check_equal([card.max_tilt, card.ease_rate, card.get_lean()], [Vector2(10, 5), 3.0, Vector2.ZERO], "the values kept")


func test_a_wrong_set_up_gives_one_error():
	var wrong_node := ColorRect.new()
	wrong_node.set_script(CardTilt)
	add_node(wrong_node, {name = "Swatch"})
	await move_pointer(Vector2(370, 240))
	check_one_error(["Swatch", "ColorRect", "TextureRect"])
	add_card(CARD_TILT, {name = "Mixed", material = create_shaded_material(HOVER_3D)})
	await move_pointer(Vector2(360, 240))
	check_one_error(["Mixed", "material", "tilt_degrees"])
	add_card(CARD_TILT, {name = "Near", material = create_shaded_material(CARD_TILT, {tilt_depth = -2.0})})
	await move_pointer(Vector2(350, 240))
	check_one_error(["Near", "tilt_depth", "-2", "0.05"])


func test_an_empty_card_is_quiet():
	var empty := await capture_frame()
	for shader in SHADERS:
		var cards := [add_card(shader, {texture = null}), add_card(shader, {size = Vector2.ZERO}), add_sprite({scale = Vector2.ZERO}, SCRIPTS[shader])]
		await move_pointer(CARD.position)
		check_equal(cards.map(func(card): return card.get_lean()), [Vector2.ZERO, Vector2.ZERO, Vector2.ZERO], "leans")
		check_same_image(await capture_frame(), empty, 0, title(shader))
