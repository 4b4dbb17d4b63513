extends "res://tests/support/card_case.gd"
## A mistake gets one error that names the node and the value, and the last good value stays.


func check_refused(object: Object, owner_name: String, property: String, value, shown: String):
	var before = object.get(property)
	object.set(property, value)
	check_one_error([owner_name, property, shown])
	check_equal(object.get(property), before, "%s after %s" % [property, value])


func test_each_number_of_each_class_refuses_nan_and_infinity():
	var motion := TiltMotion.new()
	motion.resource_name = "Bad"
	var finish := TiltFinish.new()
	finish.resource_name = "Bad"
	var objects := [motion, finish]
	for type in [TiltCard, TiltCard2D, TiltLayer, TiltStage]:
		objects.append(add_node(type.new(), {name = "Bad" + str(objects.size())}))
	var tried := 0
	for object in objects:
		for property in ClassDB.class_get_property_list(object.get_class(), true):
			for bad in [NAN, INF]:
				var values := {TYPE_FLOAT: bad, TYPE_VECTOR2: Vector2(1.0, bad), TYPE_RECT2: Rect2(0, 0, bad, 1), TYPE_COLOR: Color(bad, 0.0, 0.0)}
				if property.type in values:
					check_refused(object, "Bad", property.name, values[property.type], str(bad))
					tried += 1
	check(tried > 80, "only %d were tried" % tried)


func test_values_out_of_range_name_the_rule():
	var card := add_card({name = "Ace"})
	card.camera_distance = 0.0
	check_one_error(["/Ace", "camera_distance cannot be 0", "from 0.05 to 1000"])
	check_refused(card, "Ace", "camera_distance", -2.0, "-2")
	check_refused(card, "Ace", "lean", 7, "7")
	check_refused(card, "Ace", "max_tilt", Vector2(-5, 0), "-5")
	check_refused(card, "Ace", "tilt_degrees", Vector2(1e300, 0), "inf")
	check_refused(TiltMotion.new(), "TiltMotion", "response_time", -1.0, "-1")
	check_refused(TiltMotion.new(), "TiltMotion", "bounce", 1.0, "1")
	card.punch(-1.0)
	check_one_error(["Ace", "strength", "-1"])
	TiltMotion.set_reduced_motion(9)
	check_one_error(["reduced motion", "9"])


func test_wrong_types_are_refused():
	var card := add_white_card({name = "Ace"})
	check_refused(card, "Ace", "glare", "bright", "\"bright\"")
	check_refused(card, "Ace", "tilt_degrees", 30.0, "30")
	check_refused(card, "Ace", "texture", TiltMotion.new(), "TiltMotion")
	check_refused(card, "Ace", "motion", TestTextures.create_solid(Vector2i.ONE), "ImageTexture")
	check_refused(card, "Ace", "finishes", [TiltMotion.new()], "TiltMotion")
	check_refused(card, "Ace", "finish_amount/0", "half", "\"half\"")
	card.call("hit_test", "here")
	check_one_error(["Ace", "\"here\"", "Vector2"])
	check(not card.hit_test(Vector2(NAN, 0.0)), "a NaN hits nothing")
	check_one_error(["Ace", "nan"])
	card.callv("face_to_local", [])
	check_one_error(["face_to_local"])


func test_a_freed_object_is_refused():
	var card := add_white_card({name = "Ace"})
	var gone := Node.new()
	var box := [gone]
	gone.free()
	card.callv("set_texture", box)
	check_one_error(["Ace", "Freed"])
	check(card.texture != null, "the texture stays")


func test_empty_cards_are_no_mistake():
	var cards := [add_card({size = Vector2.ZERO}), add_card({texture = ImageTexture.new()}), add_node(TiltCard2D.new()),
			add_card({texture = AtlasTexture.new(), scale = Vector2.ZERO}), add_node(TiltCard2D.new(), {scale = Vector2.ZERO})]
	for card in cards:
		card.tilt_degrees = Vector2(30, 90)
		card.shadow_enabled = true
		card.thickness = 3.0
		card.motion = TiltMotion.new()
		card.flip()
		check(card.face_to_local(Vector2(3, 4)).is_finite() and card.local_to_face(Vector2(3, 4)).is_finite(), "points stay finite")
	await move_pointer(CARD.position)
	await wait_frames(5)
	for card in cards:
		add_node(Label.new(), {text = "Late"}, card)
	await wait_frames(5)
	check(not cards[0].hit_test(Vector2(-5, -5)), "nothing is hit")


func test_too_many_finishes_are_refused():
	var card := add_card({name = "Ace"})
	card.finishes = range(9).map(func(_i): return TiltFinish.new())
	check_one_error(["Ace", "9 finishes", "at most 8"])
	check_equal(card.finishes.size(), 0, "finishes")


func test_nesting_past_the_limit_is_reported_once():
	var parent: Node = self
	for depth in 11:
		parent = add_white_card({name = "Level%d" % depth, tilt_degrees = Vector2(3, 0), position = Vector2.ZERO}, parent)
	await wait_frames(3)
	check_one_error(["Level8", "at most 8"])
	check_equal(parent.face_to_local(Vector2(5, 5)), Vector2(5, 5), "the innermost is flat")


func test_a_bad_project_setting_is_reported():
	await override_setting("tiltcard/faces/memory_budget_mb", 64)
	add_card()
	ProjectSettings.set_setting("tiltcard/faces/memory_budget_mb", -3)
	await wait_frames(2)
	check_one_error(["tiltcard/faces/memory_budget_mb", "-3"])
