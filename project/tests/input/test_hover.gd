extends "res://tests/support/card_case.gd"
## Which card the pointer is over, and how that card leans.


func add_sprite_card(properties := {}, parent: Node = null) -> TiltCard2D:
	var defaults := {texture = TestTextures.create_solid(Vector2i(CARD.size)), position = CARD.get_center(), glare = 0.0}
	return add_node(TiltCard2D.new(), defaults.merged(properties, true), parent)


func hovered(cards: Array) -> Array:
	return range(cards.size()).filter(func(index): return cards[index].is_hovered())


func test_the_edge_under_the_pointer_rises_or_sinks():
	for make in [add_white_card, add_sprite_card]:
		var card = make.call({tilt_degrees = Vector2(3, 0)})
		await move_pointer(CARD.get_center() + Vector2(50, -105))
		await wait_until_idle()
		check_near(card.get_current_tilt(), Vector2(14, 12), 0.01, "toward, added to tilt_degrees")
		card.lean = TiltCard.LEAN_AWAY
		card.max_tilt = Vector2(0, 8)
		await wait_until_idle()
		check_near(card.get_current_tilt(), Vector2(3, -6), 0.01, "away, with one axis locked")
		await move_pointer(OUTSIDE_POSITION)
		await wait_until_idle()
		check_equal(card.get_current_tilt(), Vector2(3, 0), "back at rest")
		card.free()


func test_a_pointer_just_inside_each_edge_enters_once_and_settles():
	var card := add_white_card({motion = TiltMotion.new()})
	var starts := record_signal(card.hover_started)
	var ends := record_signal(card.hover_ended)
	for lean in [TiltCard.LEAN_TOWARD, TiltCard.LEAN_AWAY]:
		card.lean = lean
		for x in [1, 100, 199]:
			for y in [1, 140, 279]:
				await move_pointer(OUTSIDE_POSITION)
				await wait_until_idle()
				starts.clear()
				ends.clear()
				await move_pointer(CARD.position + Vector2(x, y))
				await wait_frames(12)
				await wait_until_idle()
				var settled := card.get_current_tilt()
				await wait_frames(2)
				check_equal([starts.size(), ends.size(), card.get_current_tilt()], [1, 0, settled], "at %d,%d" % [x, y])


func test_a_posed_card_does_not_flicker_at_its_drawn_edge():
	var card := add_white_card({tilt_degrees = Vector2(40, 0), lean = TiltCard.LEAN_AWAY})
	var ends := record_signal(card.hover_ended)
	await move_pointer(project_to_window(card, Vector2(197, 3)))
	await wait_frames(40)
	check_equal([card.is_hovered(), ends.size()], [true, 0], "hovered, and exits")


func test_the_hit_area_is_the_drawn_shape():
	for make in [add_white_card, add_sprite_card]:
		var card = make.call({tilt_degrees = Vector2(60, 0), interactive = false})
		var presses := record_signal(card.pressed)
		await click_at(CARD.position + Vector2(10, 140))
		check_equal([card.is_hovered(), presses.size()], [false, 0], "inside the flat card only")
		await click_at(CARD.position + Vector2(152, -10))
		check_equal([card.is_hovered(), presses.size()], [true, 1], "inside the drawn card only")
		check_equal(card.get_current_tilt(), Vector2(60, 0), "a card that is not interactive")
		await move_pointer(OUTSIDE_POSITION)
		card.free()


func test_pressed_needs_press_and_release_on_the_card():
	var presses := record_signal(add_white_card().pressed)
	await move_pointer(CARD.get_center())
	await set_button(true)
	await move_pointer(OUTSIDE_POSITION)
	await set_button(false)
	await set_button(true)
	await move_pointer(CARD.get_center())
	await set_button(false)
	await set_button(true, MOUSE_BUTTON_RIGHT)
	await set_button(false, MOUSE_BUTTON_RIGHT)
	check_equal(presses.size(), 0, "presses")
	await click_at(CARD.get_center())
	check_equal(presses.size(), 1, "presses after a whole click")


class Swallower extends Node:
	func _input(_event):
		get_viewport().set_input_as_handled()


func test_a_click_that_a_script_swallows_presses_nothing():
	var presses := record_signal(add_white_card().pressed)
	add_node(Swallower.new())
	await click_at(CARD.get_center())
	check_equal(presses.size(), 0, "presses")


func test_a_card_that_moves_under_a_still_pointer():
	for make in [add_white_card, add_sprite_card]:
		var card = make.call()
		await move_pointer(CARD.position + Vector2(20, 20))
		await wait_until_idle()
		card.position.x += 300.0
		await wait_until_idle()
		check_equal([card.is_hovered(), card.get_current_tilt()], [false, Vector2.ZERO], "moved away")
		card.position.x -= 300.0
		await wait_frames(3)
		check(card.is_hovered(), "moved back")
		card.hide()
		await wait_frames(2)
		check(not card.is_hovered(), "hidden")
		card.free()


func test_only_the_card_drawn_on_top_reacts():
	for make in [add_white_card, add_sprite_card]:
		var cards := []
		for z in [0, 3, 1, 3, 2]:
			cards.append(make.call({z_index = z}))
			cards[-1].position.x += 10.0 * cards.size()
		await move_pointer(CARD.get_center())
		check_equal(hovered(cards), [3], "by z, then tree order")
		await move_pointer(CARD.position + Vector2(35, 100))
		check_equal(hovered(cards), [1], "where the top card does not reach")
		var dialog = add_node(Panel.new(), {size = size}, add_node(CanvasLayer.new()))
		await move_pointer(CARD.get_center())
		check_equal(hovered(cards), [], "under a dialog")
		dialog.free()
		for card in cards:
			card.free()


func test_a_sprite_card_over_a_background_and_under_a_container():
	add_block(self, Rect2(Vector2.ZERO, size), Color.DIM_GRAY)
	var card := add_sprite_card()
	add_node(MarginContainer.new(), {size = size})
	await move_pointer(CARD.get_center())
	check(card.is_hovered(), "hovered")


func test_y_sort_decides_which_sprite_is_on_top():
	var sorter = add_node(Node2D.new(), {y_sort_enabled = true})
	var cards := [add_sprite_card({position = Vector2(320, 260)}, sorter), add_sprite_card({}, sorter)]
	await move_pointer(CARD.get_center())
	check_equal(hovered(cards), [0], "hovered")


func test_an_embedded_window_keeps_the_pointer():
	var cards := [add_white_card(), add_sprite_card({z_index = 1})]
	await move_pointer(CARD.get_center())
	add_node(Window.new(), {position = Vector2i(250, 200), size = Vector2i(150, 100), unfocusable = true})
	await move_pointer(CARD.get_center() + Vector2.ONE)
	check_equal(hovered(cards), [], "under the window")


func check_follows(card: CanvasItem, what: String):
	var corner := Vector2.ZERO if card is Control else -CARD.size / 2.0
	await wait_frames(3)
	var centre := project_to_window(card, corner + CARD.size / 2.0)
	var edge := project_to_window(card, corner + Vector2(199, 140))
	await move_pointer(centre)
	await wait_until_idle()
	check(card.is_hovered(), what + ": hovered")
	check_near(card.get_current_tilt(), Vector2.ZERO, 0.5, what + " at the centre")
	await move_pointer(edge)
	await wait_until_idle()
	check_near(card.get_current_tilt(), Vector2(21.8, 0), 0.6, what + " at the edge")
	await move_pointer(Vector2(1, 1))
	check(not card.is_hovered(), what + ": left")
	card.free()


func test_under_every_kind_of_transform():
	var turned = add_node(Node2D.new(), {position = Vector2(200, -50), rotation = 0.6, scale = Vector2(0.7, 0.9)})
	var layer = add_node(CanvasLayer.new(), {offset = Vector2(80, 30), scale = Vector2(0.6, 0.6)})
	var frame = add_node(SubViewportContainer.new(), {position = Vector2(40, 20), size = size, scale = Vector2(0.8, 0.8)})
	var viewport = add_node(SubViewport.new(), {size = Vector2i(640, 480)}, frame)
	for make in [add_white_card, add_sprite_card]:
		await check_follows(make.call({}, viewport), "in a SubViewportContainer")
	frame.free()
	for make in [add_white_card, add_sprite_card]:
		await check_follows(make.call({}, turned), "under a turned parent")
		await check_follows(make.call({}, layer), "on a CanvasLayer")
	add_node(Camera2D.new(), {position = Vector2(300, 200), zoom = Vector2(1.3, 1.3)})
	for make in [add_white_card, add_sprite_card]:
		await check_follows(make.call(), "under a camera")


func test_in_each_stretch_mode():
	var root := get_tree().root
	override_property(root, "content_scale_size", Vector2i(900, 500))
	override_property(root, "content_scale_aspect", Window.CONTENT_SCALE_ASPECT_KEEP)
	for mode in [Window.CONTENT_SCALE_MODE_CANVAS_ITEMS, Window.CONTENT_SCALE_MODE_VIEWPORT]:
		override_property(root, "content_scale_mode", mode)
		await check_follows(add_white_card(), "stretch mode %d" % mode)
		await check_follows(add_sprite_card(), "stretch mode %d, a sprite" % mode)


func xdotool(arguments: Array, is_done: Callable):
	check_equal(OS.execute("xdotool", arguments), 0, "xdotool's exit code")
	var deadline := Time.get_ticks_msec() + 3000
	while not is_done.call() and Time.get_ticks_msec() < deadline:
		await wait_frames()
	await wait_until_idle()


func test_a_real_pointer_hovers_clicks_and_leaves_the_window():
	var card := add_white_card({position = Vector2(440, 100)})
	var presses := record_signal(card.pressed)
	await warp_pointer(Vector2i(5, 5))
	var corner := get_window().position
	await xdotool(["mousemove", corner.x + 590, corner.y + 170], card.is_hovered)
	check_near(card.get_current_tilt(), Vector2(11, 8), 0.3, "the lean")
	await xdotool(["click", 1], func(): return not presses.is_empty())
	check_equal(presses.size(), 1, "presses")
	await xdotool(["mousemove", corner.x + 900, corner.y + 170], func(): return not card.is_hovered())
	check_equal(card.get_current_tilt(), Vector2.ZERO, "once the pointer has left the window")
	await xdotool(["mousemove", corner.x + 590, corner.y + 170], card.is_hovered)
	check(card.is_hovered(), "hovered on its return")


func test_a_drag_is_no_press_but_a_sloppy_click_is():
	var dragged := add_white_card()
	var presses := record_signal(dragged.pressed)
	for carried in [Vector2.ZERO, Vector2(40, 0)]:
		await move_pointer(CARD.get_center())
		await set_button(true)
		dragged.position += carried
		await move_pointer(CARD.get_center() + Vector2(40, 0))
		await set_button(false)
		check_equal(presses.size(), 1, "presses after carrying it by %s" % carried)
