extends "res://tests/support/card_case.gd"
## Changes that reach the addon through no signal of the node.


func test_a_child_that_blocks_its_signals_stays_fresh():
	var block := add_block(add_card({tilt_degrees = EPSILON_TILT}), Rect2(), Color.RED)
	block.set_block_signals(true)
	await wait_frames(3)
	block.color = Color.GREEN
	check_color(await capture_frame(), CARD.get_center(), Color.GREEN, "after a redraw")


func test_changes_made_while_signals_are_briefly_blocked_are_drawn():
	var holder := add_holder(add_card({tilt_degrees = EPSILON_TILT}))
	add_block(holder, Rect2(Vector2.ZERO, CARD.size), Color.BLUE)
	var block := add_block(holder, Rect2(0, 0, 50, 50), Color.RED)
	await wait_frames(3)
	var change_silently := func(node: Node, change: Callable):
		node.set_block_signals(true)
		change.call()
		node.set_block_signals(false)
	change_silently.call(block, block.set_position.bind(Vector2(75, 115)))
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "moved")
	change_silently.call(block, block.hide)
	check_color(await capture_frame(), CARD.get_center(), Color.BLUE, "hidden")
	await wait_frames()
	change_silently.call(holder, add_block.bind(holder, Rect2(Vector2.ZERO, CARD.size), Color.GREEN))
	check_color(await capture_frame(), CARD.get_center(), Color.GREEN, "a child added")


func test_a_resting_face_becomes_a_group_when_a_shader_is_edited():
	add_block(self, Rect2(Vector2.ZERO, size), Color.BLUE)
	var card := add_card()
	var block := add_block(card, Rect2(), Color.RED, {material = create_shader_material("")})
	await wait_frames(3)
	block.material.shader.code = "shader_type canvas_item;\nrender_mode blend_mul;"
	var resting := await capture_frame()
	card.tilt_degrees = EPSILON_TILT
	check_same_image(resting, await capture_frame(), 2, "at rest, and tilted")


func test_a_face_that_only_a_second_view_shows_is_tilted_in_its_first_frame():
	var view = add_node(SubViewport.new(), {size = Vector2i(300, 300), world_2d = get_world_2d(),
			render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	view.canvas_transform = Transform2D(0.0, Vector2(-5000, 0))
	await wait_frames(3)
	add_sprite_face(Vector2(5150, 150), self, {tilt_degrees = Vector2(60, 0)})
	var first_frame := await capture_frame(view)
	await wait_frames(6)
	check(Pixels.get_lit_rect(first_frame).size.x < 60, "the card is narrower than it is flat")
	check_same_image(first_frame, await capture_frame(view), 2, "the first frame, and a later one")


func test_a_sprite_card_follows_a_child_that_moves_in_from_off_screen():
	var card := add_sprite_face(Vector2(5000, 240), self, {tilt_degrees = Vector2.ZERO})
	await wait_frames(3)
	card.get_child(0).position.x = 320.0 - 5000.0
	await wait_frames()
	await move_pointer(Vector2(320, 240))
	check(card.is_hovered(), "the card is where its child is")


func test_reparenting_keeps_the_hover_and_the_press():
	var card := add_card()
	add_block(card, Rect2(), Color.RED)
	var other_parent := add_holder(self)
	var signals := [card.hover_started, card.hover_ended, card.pressed].map(record_signal)
	await move_pointer(CARD.position + Vector2(30, 30))
	await set_button(true)
	card.reparent(other_parent)
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "the face, in that frame", 64)
	await wait_frames(3)
	await set_button(false)
	check_equal(signals.map(func(calls): return calls.size()), [1, 0, 1], "hover starts, hover ends and presses")
