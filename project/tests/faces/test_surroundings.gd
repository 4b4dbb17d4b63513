extends "res://tests/support/card_case.gd"
## Cards in the set-ups that games put around them.

const TILT := Vector2(35, 15)


func test_a_card_in_a_canvas_group_and_under_a_mask():
	var expected := await capture_and_free(add_sprite_face(Vector2(320, 240), self))
	var mask := add_block(self, Rect2(Vector2.ZERO, size), Color.BLACK, {clip_children = CLIP_CHILDREN_ONLY})
	add_sprite_face(Vector2(320, 240), mask)
	check_same_image(await capture_and_free(mask), expected, 2, "under a mask")
	var group = add_node(CanvasGroup.new())
	var card := add_sprite_face(Vector2(320, 240), group)
	check(Pixels.get_lit_rect(await capture_stable_frame()).grow(1).encloses(Pixels.get_lit_rect(expected)), "the group holds the whole card")
	check_color(await capture_frame(), project_to_window(card, Vector2(-25, -35)), Pixels.get_color(expected, project_to_window(card, Vector2(-25, -35))), "in a group")


func test_a_layer_that_follows_the_camera():
	var expected := await capture_and_free(add_sprite_face(Vector2(320, 240), self))
	var camera = add_node(Camera2D.new(), {position = Vector2(5000, 5000)})
	add_cleanup(func(): get_viewport().canvas_transform = Transform2D.IDENTITY)
	add_sprite_face(camera.position, add_node(CanvasLayer.new(), {follow_viewport_enabled = true}))
	check_same_image(await capture_stable_frame(), expected, 2, "on the layer")


func test_a_right_to_left_face_is_drawn_and_clicked_as_plain():
	layout_direction = LAYOUT_DIRECTION_RTL
	var build := func(parent: Control):
		var row = add_node(HBoxContainer.new(), {size = Vector2(180, 40)}, parent)
		for text in ["One", "Two"]:
			add_node(Button.new(), {text = text}, row)
		add_node(Label.new(), {text = "Label", position = Vector2(10, 100)}, parent)
	await check_like_plain(build, "right to left")
	var card := add_card({tilt_degrees = TILT, interactive = false})
	var layer = add_node(TiltLayer.new(), {depth = 20.0}, card)
	var buttons := [add_button(add_holder(card), Rect2(5, 5, 24, 24)), add_button(layer, Rect2(170, 250, 24, 24))]
	await wait_frames(3)
	for button in buttons:
		var presses := record_signal(button.pressed)
		var before: Rect2 = button.get_global_rect()
		for other in buttons:
			other.visible = other == button
		await click_at(Rect2(Pixels.get_lit_rect(await capture_stable_frame())).get_center())
		check_equal(presses.size(), 1, "presses")
		check_equal(button.get_global_rect(), before, "its place afterwards")


func test_a_screen_in_a_3d_world_takes_pushed_input():
	var screen = add_node(SubViewport.new(), {size = size, render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	var card := add_card({tilt_degrees = TILT, max_tilt = Vector2.ZERO}, screen)
	var presses := record_signal(add_button(add_holder(card), Rect2(5, 5, 20, 20)).pressed)
	await wait_frames(3)
	screen.notify_mouse_entered()
	var events := [InputEventMouseMotion.new(), InputEventMouseButton.new(), InputEventMouseButton.new()]
	events[1].pressed = true
	for event in events:
		event.position = card.position + card.face_to_local(Vector2(15, 15))
		event.set("button_index", MOUSE_BUTTON_LEFT)
		screen.push_input(event)
		await wait_frames(2)
	check(card.is_hovered(), "the card is hovered")
	check_equal(presses.size(), 1, "presses")


func test_a_card_in_a_popup_and_a_dialog():
	for window in [PopupPanel.new(), AcceptDialog.new()]:
		add_node(window)
		var card := add_card({custom_minimum_size = CARD.size, tilt_degrees = TILT, max_tilt = Vector2.ZERO}, window)
		var presses := record_signal(add_button(add_holder(card), Rect2(5, 5, 20, 20)).pressed)
		window.popup_centered()
		await wait_frames(4)
		await click_at(Vector2(window.position) + card.position + card.face_to_local(Vector2(15, 15)))
		check(card.is_hovered(), "hovered in " + window.get_class())
		check_equal(presses.size(), 1, "presses in " + window.get_class())
		window.free()


# From Godot 4.7, a PopupPanel inherits its default filter and repeat mode from its parent.
func test_a_face_in_a_popup_has_the_filter_and_repeat_mode_of_plain_nodes():
	texture_filter = TEXTURE_FILTER_NEAREST
	texture_repeat = TEXTURE_REPEAT_ENABLED
	var popup = add_node(PopupPanel.new())
	var holder := add_holder(popup, {custom_minimum_size = size})
	popup.popup(Rect2i(Vector2i.ZERO, size))
	var build := func(parent: Control):
		add_node(Sprite2D.new(), {texture = TestTextures.create_quadrants(Vector2i(4, 4)), centered = false, scale = Vector2(16, 16),
				region_enabled = true, region_rect = Rect2(0, 0, 10, 10)}, parent)
	await check_like_plain(build, "in a popup", {}, 2.0, holder)
