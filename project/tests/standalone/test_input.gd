extends "standalone_case.gd"

const OUTSIDE_POSITION := Vector2(20, 20)
const RIGHT_HALF := Vector2(370, 240)
const HALF_RIGHT := Vector2(0.5, 0)


func check_lean(card: CanvasItem, expected: Vector2, what: String):
	await wait_frames(2)
	check_near(card.get_lean(), expected, 0.02, what)


func test_the_pointer_sets_each_shaders_uniform():
	var tilting = add_card(CARD_TILT, {material = create_shaded_material(CARD_TILT, {tilt_margin = 0.1})})
	await move_pointer(CARD.get_center() + Vector2(40, -56))
	check_near(tilting.material.get_shader_parameter("tilt_degrees"), Vector2(11, 8), 0.01, "halfway to the visible corner")
	tilting.free()
	var hovering = add_sprite({ease_rate = 1000.0, flip_h = true}, Hover3D)
	await move_pointer(CARD.get_center() + Vector2(40, -56))
	check_near(hovering.material.get_shader_parameter("_mousePos"), Vector2(40, -56), 0.01, "pixels from the centre")
	await move_pointer(OUTSIDE_POSITION)
	check_equal(hovering.material.get_shader_parameter("_mousePos"), Vector2.ZERO, "after leaving")


func test_a_real_pointer_leans_the_card_and_leaves_the_window():
	var card = add_card(CARD_TILT)
	for step in [[RIGHT_HALF, HALF_RIGHT], [Vector2(900, 700), Vector2.ZERO]]:
		var target := Vector2i(step[0]) + get_window().position
		check_equal(OS.execute("xdotool", ["mousemove", str(target.x), str(target.y)]), 0, "xdotool's status")
		var deadline := Time.get_ticks_msec() + 3000
		while card.get_lean().distance_to(step[1]) > 0.02 and Time.get_ticks_msec() < deadline:
			await wait_frames()
		await check_lean(card, step[1], "pointer at %s" % step[0])


func test_a_pointer_just_inside_a_corner_holds_the_tilt():
	for shader in SHADERS:
		var card = add_card(shader)
		for corner in [Vector2(-1, -1), Vector2(1, 1), Vector2(1, 0)]:
			await move_pointer(CARD.get_center() + corner * (CARD.size / 2.0 - Vector2.ONE))
			for i in 2:
				await check_lean(card, corner, "%s at %s" % [title(shader), corner])
		card.free()


func test_the_hit_area_is_the_drawn_shape():
	var lean := Vector2(1, -1)
	for shader in SHADERS:
		var card = add_card(shader)
		card.aim_at(lean)
		await wait_frames(3)
		for corner in project_corners(shader, CARD, lean):
			var outward: Vector2 = (corner - CARD.get_center()).normalized()
			check(card.takes_pointer(corner - outward, false), "%s: just inside %s" % [title(shader), corner])
			check(not card.takes_pointer(corner + outward, false), "%s: just outside %s" % [title(shader), corner])
		card.free()


func test_transforms_cameras_layers_and_stretch():
	override_property(get_window(), "content_scale_size", Vector2i(800, 600))
	override_property(get_window(), "content_scale_mode", Window.CONTENT_SCALE_MODE_CANVAS_ITEMS)
	add_node(Camera2D.new(), {position = CARD.get_center(), zoom = Vector2(1.3, 1.3)})
	var turned = add_node(Node2D.new(), {position = Vector2(120, -40), rotation = 0.4, scale = Vector2(0.8, 0.7)})
	var layer = add_node(CanvasLayer.new(), {offset = Vector2(60, 30), scale = Vector2(1.2, 0.9)})
	for parent in [turned, layer]:
		var card = add_card(HOVER_3D, {}, parent)
		await wait_frames()
		for lean in [Vector2.ZERO, Vector2(0.97, -0.5)]:
			var local: Vector2 = (lean + Vector2.ONE) * CARD.size / 2.0
			await move_pointer(get_window().get_final_transform() * card.get_global_transform_with_canvas() * local)
			await check_lean(card, lean, "under a " + parent.get_class())
		card.free()


func test_a_card_in_a_sub_viewport():
	var container = add_node(SubViewportContainer.new(), {position = Vector2(100, 50), size = CARD.size})
	var viewport = add_node(SubViewport.new(), {size = Vector2i(200, 280)}, container)
	var card = add_card(CARD_TILT, {position = Vector2.ZERO}, viewport)
	await move_pointer(Vector2(250, 190))
	await check_lean(card, HALF_RIGHT, "inside")
	await move_pointer(OUTSIDE_POSITION)
	await check_lean(card, Vector2.ZERO, "outside the container")


func test_only_the_card_drawn_on_top_reacts():
	var cards := [add_card(CARD_TILT), add_sprite({z_index = 2, ease_rate = 1000.0}, CardTilt), add_card(HOVER_3D, {z_index = 1}), add_card(HOVER_3D)]
	await move_pointer(RIGHT_HALF)
	check_equal(cards.map(func(card): return card.get_lean().x > 0.0), [false, true, false, false], "who leans")
	cards[1].free()
	await check_lean(cards[2], HALF_RIGHT, "the next one down")


func test_a_panel_or_a_dialog_on_top_shields_the_card():
	var card = add_card(CARD_TILT)
	var panel = add_node(Panel.new(), {position = Vector2(340, 200), size = Vector2(80, 80)})
	await move_pointer(RIGHT_HALF)
	await check_lean(card, Vector2.ZERO, "under a panel")
	move_child(panel, 0)
	await move_pointer(RIGHT_HALF)
	await check_lean(card, HALF_RIGHT, "over a panel")
	add_node(AcceptDialog.new()).popup_centered()
	await check_lean(card, Vector2.ZERO, "under a dialog")


func test_a_child_button_keeps_its_click_and_the_tilt():
	var card = add_card(CARD_TILT)
	var presses := record_signal(add_node(Button.new(), {position = Vector2(130, 120), size = Vector2(40, 40)}, card).pressed)
	await click_at(RIGHT_HALF)
	await check_lean(card, HALF_RIGHT, "over the button")
	check_equal(presses.size(), 1, "presses")


func test_a_card_that_leaves_a_still_pointer_comes_to_rest():
	for change in [["position", Vector2.ZERO], ["visible", false], ["interactive", false], ["scale", Vector2.ZERO], ["texture", null]]:
		var card = add_card(CARD_TILT)
		await move_pointer(RIGHT_HALF)
		await check_lean(card, HALF_RIGHT, "before")
		card.set(change[0], change[1])
		await wait_frames()
		await check_lean(card, Vector2.ZERO, "after a change of " + change[0])
		card.free()


func test_a_clipped_part_takes_no_hover():
	var card = add_card(CARD_TILT, {}, add_node(Control.new(), {size = Vector2(320, 480), clip_contents = true}))
	await move_pointer(RIGHT_HALF)
	await check_lean(card, Vector2.ZERO, "clipped")
	await move_pointer(Vector2(270, 240))
	await check_lean(card, -HALF_RIGHT, "in view")


func test_the_first_finger_leads_until_it_lifts():
	var card = add_card(HOVER_3D)
	await wait_frames()
	send_touch(0, RIGHT_HALF, true)
	send_touch(1, Vector2(230, 110), true)
	send_touch(1, Vector2(230, 110), false)
	await check_lean(card, HALF_RIGHT, "after a second finger")
	var drag := InputEventScreenDrag.new()
	drag.position = Vector2(270, 240)
	send_event(drag)
	await check_lean(card, -HALF_RIGHT, "dragged")
	send_touch(0, drag.position, false)
	await check_lean(card, Vector2.ZERO, "lifted")


func test_the_right_stick_leans_the_focused_card():
	var focused = add_card(CARD_TILT, {focus_mode = FOCUS_ALL})
	var other = add_card(CARD_TILT)
	var always = add_sprite({follow_stick = Hover3D.FollowStick.ALWAYS, ease_rate = 1000.0}, Hover3D)
	focused.grab_focus()
	await wait_frames()
	send_right_stick(Vector2(0, -1))
	await check_lean(focused, Vector2(0, -1), "focused")
	await check_lean(always, Vector2(0, -1), "always")
	await check_lean(other, Vector2.ZERO, "not focused")
	send_right_stick(Vector2(0.1, 0.1))
	await check_lean(focused, Vector2.ZERO, "in the dead zone")
	send_right_stick(Vector2.ZERO)


func test_a_pause_freezes_all_but_the_menus_card():
	var game = add_card(CARD_TILT, {ease_rate = 2.0})
	var menu = add_card(CARD_TILT, {position = Vector2.ZERO, process_mode = PROCESS_MODE_ALWAYS})
	await move_pointer(RIGHT_HALF)
	override_property(get_tree(), "paused", true)
	var frozen: Vector2 = game.get_lean()
	await move_pointer(Vector2(150, 140))
	await check_lean(menu, HALF_RIGHT, "the menu's card")
	check(frozen.x > 0.0 and game.get_lean() == frozen, "the game's card stays at %s" % frozen)
