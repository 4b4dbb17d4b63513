extends "res://tests/support/card_case.gd"
## Depth order, and TiltStage.

const TABLE := Rect2(0, 0, 640, 480)


func add_coloured_card(color: Color, x: float, parent: Node = null, properties := {}) -> TiltCard:
	return add_card({texture = TestTextures.create_solid(Vector2i(8, 8), color), position = Vector2(x, 100)}.merged(properties, true), parent)


func check_on_top(card: TiltCard, color: Color, what: String, point := Vector2(310, 240)):
	check_color(await capture_frame(), point, color, what + ": drawn")
	await move_pointer(point)
	check(card.is_hovered(), what + ": picked")
	await move_pointer(OUTSIDE_POSITION)
	await wait_until_idle()


func test_a_raised_card_passes_its_siblings_and_stays_under_a_dialog():
	for parent in [add_holder(self), add_node(CanvasLayer.new())]:
		var red := add_coloured_card(Color.RED, 150, parent, {elevation = 8.0})
		var green := add_coloured_card(Color.GREEN, 250, parent)
		add_block(parent, Rect2(280, 300, 60, 40), Color.BLUE)
		await check_on_top(red, Color.RED, "raised")
		check_color(await capture_frame(), Vector2(310, 320), Color.BLUE, "the dialog")
		add_coloured_card(Color.WHITE, 0, parent, {size = Vector2(10, 10)})
		parent.move_child(parent.get_child(-1), 0)
		await check_on_top(red, Color.RED, "after the siblings changed")
		red.elevation = 0.0
		await check_on_top(green, Color.GREEN, "put down")
		green.elevation = -3.0
		await check_on_top(red, Color.RED, "over a sunken card")
		check_equal([red.get_index(), red.z_index], [1, 0], "its place in the tree, and its z")
		parent.free()


func test_a_hovered_card_rises_with_the_scene_that_wraps_it():
	var wrapper := add_holder(self)
	add_coloured_card(Color.WHITE, 0, wrapper, {motion = TiltMotion.new()}).owner = wrapper
	var scene := PackedScene.new()
	scene.pack(wrapper)
	wrapper.free()
	ResourceSaver.save(scene, "user://wrapped.tscn")
	scene = load("user://wrapped.tscn")
	add_node(scene.instantiate(), {position = Vector2(150, 0), modulate = Color.RED})
	add_node(scene.instantiate(), {position = Vector2(250, 0), modulate = Color.GREEN})
	await move_pointer(Vector2(200, 240))
	await wait_until_idle()
	await move_pointer(Vector2(310, 240))
	check_color(await capture_frame(), Vector2(310, 240), Color.RED, "the overlap")
	check(get_child(0).get_child(0).is_hovered(), "it keeps the pointer there")


func test_cards_on_a_tilted_stage_lie_on_one_table():
	var tilt := Vector2(10, -45)
	var stage = add_node(TiltStage.new(), {size = TABLE.size, tilt_degrees = tilt, camera_distance = 1.2})
	var row := add_holder(stage, {position = Vector2(40, 30)})
	var card := add_white_card({size = Vector2(120, 160), interactive = false}, row)
	for place in [Vector2(20, 10), Vector2(380, 200)]:
		card.position = place
		var flat := Formula.project_corners(Rect2(row.position + place, card.size), Vector2.ZERO)
		var corners := flat.map(Formula.project_point.bind(TABLE, tilt, 1.2))
		check_near(Pixels.measure_outline_error(await capture_frame(), corners), 0.0, 0.25, "edges at %s" % place)
		check_near(stage.table_to_local(flat[0]), corners[0], 0.01, "table_to_local")
		check_near(stage.local_to_table(corners[0]), flat[0], 0.01, "local_to_table")
		await move_pointer(corners[0].lerp(corners[2], 0.05))
		check(card.is_hovered(), "hovered at its drawn corner")
		await move_pointer(OUTSIDE_POSITION)
	stage.tilt_degrees = Vector2.ZERO
	check_equal(Pixels.get_lit_rect(await capture_frame()), Rect2i(420, 230, 120, 160), "on a level stage")


func test_a_button_on_a_tilted_stage_is_clicked_where_it_is_drawn():
	var stage = add_node(TiltStage.new(), {size = TABLE.size, tilt_degrees = Vector2(0, -55)})
	var card := add_card({position = Vector2(20, 10), size = Vector2(100, 120)}, stage)
	var clicks := record_signal(add_button(add_holder(card), Rect2(35, 45, 30, 30)).pressed)
	await wait_frames(2)
	await move_pointer(project_to_window(card, Vector2(50, 60)))
	await wait_until_idle()
	check_near(card.get_current_tilt(), Vector2.ZERO, 0.2, "the lean at its drawn centre")
	await click_at(project_to_window(card, Vector2(50, 60)))
	check_equal(clicks.size(), 1, "clicks")


func test_a_stage_orders_cards_across_containers_and_keeps_what_they_inherit():
	var stage = add_node(TiltStage.new(), {size = TABLE.size})
	var hand := add_holder(stage, {position = Vector2(50, 0), modulate = Color.RED})
	var board := add_holder(stage)
	var red := add_coloured_card(Color.WHITE, 100, hand)
	var green := add_coloured_card(Color.GREEN, 250, board)
	await check_on_top(green, Color.GREEN, "level")
	red.elevation = 10.0
	await check_on_top(red, Color.RED, "raised")
	green.flip()
	await wait_frames(4)
	check_color(await capture_frame(), Vector2(340, 240), Color.GREEN, "a flipping card passes over a raised one")
	await green.flipped
	red.elevation = 0.0
	stage.move_child(board, 0)
	await check_on_top(red, Color.RED, "after the containers swapped")
	hand.hide()
	await check_on_top(green, Color.GREEN, "with the hand hidden")
	check_equal([red.get_parent(), green.get_parent()], [hand, board], "the cards' parents")


func test_a_stage_keeps_a_clipped_card_clipped_and_lets_cards_go():
	var stage = add_node(TiltStage.new(), {size = TABLE.size, tilt_degrees = EPSILON_TILT})
	var list := add_holder(stage, {size = Vector2(300, 480)})
	var card := add_coloured_card(Color.RED, 200, list)
	check_color(await capture_frame(), Vector2(350, 240), Color.RED, "unclipped")
	list.clip_contents = true
	check_color(await capture_frame(), Vector2(350, 240), Color.BLACK, "clipped")
	card.reparent(self)
	stage.free()
	check_color(await capture_frame(), Vector2(350, 240), Color.RED, "off the stage")


func test_a_wrapper_on_a_stage_may_become_top_level():
	var stage = add_node(TiltStage.new(), {position = Vector2(100, 60), size = Vector2(500, 400)})
	var wrapper := add_holder(stage, {position = Vector2(50, 50)})
	var card := add_white_card({position = Vector2.ZERO, size = Vector2(60, 80)}, wrapper)
	var before := Pixels.get_lit_rect(await capture_stable_frame())
	var place := wrapper.global_position
	wrapper.top_level = true
	wrapper.global_position = place
	check_equal(Pixels.get_lit_rect(await capture_stable_frame()), before, "drawn rect; card at %s" % card.global_position)


func test_a_raised_card_stays_on_top_when_a_sibling_becomes_top_level():
	var hand := add_holder(self)
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.RED), elevation = 10.0}, hand)
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE)}, hand)
	var other := add_block(hand, Rect2(0, 0, 10, 10), Color.GREEN)
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "before")
	other.top_level = true
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "after")


func test_a_raised_root_item_stays_on_top_when_another_enters():
	var one = add_node(Node.new())
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.RED), elevation = 10.0}, one)
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE)}, one)
	var two = add_node(Node.new())
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "before")
	var deep = add_node(Node2D.new(), {}, add_node(Node2D.new(), {}, two))
	check_color(await capture_stable_frame(), CARD.get_center(), Color.RED, "after")
	for is_lifted in [true, false]:
		deep.top_level = is_lifted
		check_color(await capture_frame(), CARD.get_center(), Color.RED, "with top_level %s elsewhere" % is_lifted)


func test_a_slider_that_a_stage_draws_under_a_card_keeps_its_drag():
	var stage = add_node(TiltStage.new(), {size = TABLE.size})
	var card := add_white_card({interactive = false}, stage)
	var slider = add_node(HSlider.new(), {position = Vector2(20, 230), size = Vector2(600, 20)}, stage)
	var presses := record_signal(card.pressed)
	await wait_frames(2)
	await click_at(CARD.get_center())
	check_equal([presses.size(), slider.value], [1, 0.0], "presses of the card, and the slider under it")
	await move_pointer(Vector2(100, 240))
	await set_button(true)
	await move_pointer(Vector2(300, 240))
	await move_pointer(CARD.get_center())
	await set_button(false)
	check_near(slider.value, 50.0, 1.0, "the slider, dragged under the card")
	await click_at(CARD.get_center() + Vector2(50, 0))
	check_equal([presses.size(), slider.value], [2, 50.0], "after another click on the card")


func test_a_bouncing_lift_changes_the_order_once():
	var motion: TiltMotion = load("res://addons/tiltcard/motions/floaty.tres")
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.RED), position = Vector2(100, 100), motion = motion})
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE)})
	await move_pointer(Vector2(180, 240))
	await wait_until_idle()
	await move_pointer(OUTSIDE_POSITION)
	override_property(Engine, "time_scale", 3.0)
	var changes := []
	for frame in 50:
		var is_on_top := Pixels.get_color(await capture_frame(), Vector2(260, 240)).r > 0.5
		if changes.is_empty() or changes[-1] != is_on_top:
			changes.append(is_on_top)
	check_equal(changes, [true, false], "whether the card is on top")


func test_a_lifted_card_in_a_clipping_container_is_on_top_of_a_stage_and_clipped():
	var stage = add_node(TiltStage.new(), {size = size})
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.GREEN), elevation = 10.0}, add_holder(stage, {size = Vector2(640, 300), clip_contents = true}))
	add_card({texture = TestTextures.create_solid(Vector2i(8, 8), Color.RED)}, stage)
	var image := await capture_stable_frame()
	check_color(image, Vector2(320, 290), Color.GREEN, "inside the clip")
	check_color(image, Vector2(320, 310), Color.RED, "outside the clip")


func test_a_stage_with_no_size_is_as_large_as_its_viewport():
	var stage = add_node(TiltStage.new(), {size = size, tilt_degrees = Vector2(0, -35)})
	add_white_card({}, stage)
	var expected := await capture_stable_frame()
	stage.size = Vector2.ZERO
	check_same_image(await capture_stable_frame(), expected, 0, "with no size")
