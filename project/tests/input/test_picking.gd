extends "res://tests/support/card_case.gd"
## The pointer lands on what is drawn, and otherwise where it would with plain Controls.

const SUBTLE := preload("res://addons/tiltcard/motions/subtle.tres")


class RoundCard extends TiltCard:
	func _has_point(point: Vector2) -> bool:
		return point.distance_to(size / 2.0) < 60.0


func test_a_right_to_left_layout_and_locale():
	override_property(get_window(), "layout_direction", Window.LAYOUT_DIRECTION_RTL)
	add_cleanup(TranslationServer.set_locale.bind(TranslationServer.get_locale()))
	TranslationServer.set_locale("ar")
	var board := add_holder(self, {layout_direction = LAYOUT_DIRECTION_RTL})
	board.size = Vector2(640, 480)
	board.global_position = Vector2.ZERO
	var card := add_white_card({tilt_degrees = Vector2(40, 0)}, board)
	card.global_position = CARD.position
	var button := add_button(add_holder(card), Rect2(10, 10, 30, 30))
	var presses := [card.pressed, button.pressed].map(record_signal)
	await wait_frames(3)
	button.position = Vector2(10, 10)
	await click_at(card.get_global_rect().get_center())
	await wait_until_idle()
	card.interactive = false
	await wait_until_idle()
	await click_at(project_to_window(card, button.get_rect().get_center()))
	check(button.is_layout_rtl() and card.is_hovered(), "a right-to-left card is hovered")
	check_equal(presses, [[[]], [[]]], "presses of the card and of its button")


func test_a_card_as_a_drag_preview_blocks_no_drop():
	var source := add_block(self, Rect2(0, 0, 100, 100), Color.RED)
	var start_drag := func(_point):
		var preview := Control.new()
		add_block(add_white_card({position = -CARD.size / 2.0}, preview), Rect2(), Color.GREEN)
		source.set_drag_preview(preview)
		return "payload"
	source.set_drag_forwarding(start_drag, Callable(), Callable())
	var drops := []
	add_white_card().set_drag_forwarding(Callable(), func(_point, _data): return true, func(_point, data): drops.append(data))
	await move_pointer(Vector2(50, 50))
	await set_button(true)
	for point in [Vector2(80, 80), Vector2(300, 240), Vector2(310, 240)]:
		await warp_pointer(point)
		await move_pointer(point)
	await set_button(false)
	check_equal(drops, ["payload"], "the drops")


func test_a_click_mask_and_has_point_pass_the_click_to_the_card_below():
	var presses := record_signal(add_white_card({interactive = false}).pressed)
	var token := add_card({mouse_filter = MOUSE_FILTER_IGNORE, tilt_degrees = Vector2(10, 0), interactive = false})
	var button: TextureButton = add_node(TextureButton.new(), {texture_click_mask = BitMap.new()}, token)
	button.texture_click_mask.create(CARD.size)
	button.texture_click_mask.set_bit_rect(Rect2i(70, 110, 60, 60), true)
	var round_card: TiltCard = add_node(RoundCard.new(), {position = CARD.position, size = CARD.size, visible = false})
	for upper in [button, round_card]:
		round_card.visible = upper == round_card
		presses.clear()
		var upper_presses := record_signal(upper.pressed)
		await click_at(CARD.position + Vector2(25, 25))
		check_equal([presses.size(), upper_presses.size()], [1, 0], "presses outside the shape of %s" % upper.get_class())
		await click_at(CARD.get_center())
		check_equal([presses.size(), upper_presses.size()], [1, 1], "presses inside the shape of %s" % upper.get_class())


func test_a_button_drawn_over_a_sunk_card_takes_the_click():
	var board := add_holder(self)
	add_white_card({position = Vector2.ZERO}, board)
	var button := add_button(board, Rect2(CARD.get_center(), Vector2(60, 40)))
	add_block(button, Rect2(Vector2.ZERO, button.size), Color.GREEN, {mouse_filter = MOUSE_FILTER_IGNORE})
	var card := add_white_card({elevation = -20.0}, board)
	var presses := [button.pressed, card.pressed].map(record_signal)
	check_color(await capture_stable_frame(), button.get_rect().get_center(), Color.GREEN, "the button is on top")
	await click_at(button.get_rect().get_center())
	check_equal(presses, [[[]], []], "presses on the button")
	await click_at(CARD.position + Vector2(40, 40))
	check_equal(presses, [[[]], [[]]], "presses beside it")


func test_the_first_card_is_hovered_under_a_still_pointer():
	await warp_pointer(CARD.get_center())
	var card := add_white_card()
	await wait_frames(4)
	check(card.is_hovered(), "the card is hovered")


func test_hover_follows_the_pointer_while_a_button_is_held():
	var hovered_indices := []
	for index in 3:
		add_white_card({position = Vector2(10 + 210 * index, 100)}).hover_started.connect(hovered_indices.append.bind(index))
	await move_pointer(Vector2(110, 240))
	await set_button(true)
	await move_pointer(Vector2(320, 240))
	await move_pointer(Vector2(530, 240))
	await set_button(false)
	check_equal(hovered_indices, [0, 1, 2], "the cards that were hovered")


func test_hover_settles_at_every_point_near_the_edge_of_a_lifted_card():
	var hovers := range(3).map(func(index): return record_signal(add_white_card({position = Vector2(100 + 100 * index, 100), motion = SUBTLE}).hover_started))
	for x in range(398, 412, 3):
		await move_pointer(Vector2(250, 240))
		await wait_until_idle()
		await move_pointer(Vector2(x, 240))
		await wait_frames(20)
		hovers.map(func(calls): calls.clear())
		await wait_frames(20)
		check_equal(hovers, [[], [], []], "hovers at x = %d" % x)


func test_a_card_that_its_own_hover_handler_raises_does_not_oscillate():
	var card := add_white_card()
	var move_card := func(y): card.create_tween().tween_property(card, "position:y", y, 0.1)
	card.hover_started.connect(move_card.bind(CARD.position.y - 30))
	card.hover_ended.connect(move_card.bind(CARD.position.y))
	var hovers := record_signal(card.hover_started)
	await move_pointer(Vector2(320, CARD.end.y - 10))
	await wait_frames(70)
	check_equal(hovers.size(), 1, "hovers")


func test_an_area_on_a_sprite_card_is_picked_where_it_is_drawn():
	override_property(get_viewport(), "physics_object_picking", true)
	var card: TiltCard2D = add_node(TiltCard2D.new(), {texture = TestTextures.create_solid(Vector2i(300, 420)),
			position = Vector2(320, 240), tilt_degrees = Vector2(-55, 0), interactive = false})
	var area: Area2D = add_node(Area2D.new(), {position = Vector2(120, 0)}, card)
	add_node(CollisionShape2D.new(), {shape = CircleShape2D.new()}, area)
	var events := record_signal(area.input_event)
	var count_clicks := func(): return events.filter(func(arguments): return arguments[1].is_pressed()).size()
	await click_at(area.global_position)
	check_equal(count_clicks.call(), 0, "clicks at the flat position")
	await click_at(project_to_window(card, area.position))
	check_equal(count_clicks.call(), 1, "clicks at the drawn position")
	check_equal(PhysicsServer2D.area_get_transform(area.get_rid()), area.global_transform, "the transform that physics uses")


func test_a_touch_with_no_emulated_mouse_presses_a_card_and_hovers_no_control():
	override_property(Input, "emulate_mouse_from_touch", false)
	var card := add_white_card()
	var signals := [card.pressed, add_block(card, Rect2(), Color.RED).mouse_entered].map(record_signal)
	await wait_frames(2)
	for is_pressed in [true, false]:
		send_touch(0, CARD.get_center(), is_pressed)
		await wait_frames(3)
	check_equal(signals, [[[]], []], "pressed and mouse_entered")
