extends "res://tests/support/card_case.gd"
## Controls on a tilted card get the engine's own input, where they are drawn.

const STEEP := Vector2(-35, 25)

var card: TiltCard
var holder: Control


func before_each():
	await super()
	card = add_card({tilt_degrees = STEEP, interactive = false})
	holder = add_holder(card)
	await wait_frames(2)


func test_a_corner_button_works_where_it_is_drawn_and_not_where_it_lay():
	var button := add_button(holder, Rect2(176, 4, 20, 20), {mouse_default_cursor_shape = CURSOR_POINTING_HAND})
	var clicks := record_signal(button.pressed)
	var card_presses := record_signal(card.pressed)
	await click_at(button.get_global_rect().get_center())
	check_equal([button.is_hovered(), clicks.size()], [false, 0], "at its flat place")
	card_presses.clear()
	await click_at(get_drawn_center(card, button))
	check_equal([button.is_hovered(), clicks.size(), card_presses.size()], [true, 1, 0], "at its drawn place")
	check_equal(DisplayServer.cursor_get_shape(), DisplayServer.CURSOR_POINTING_HAND, "the cursor")
	check(card.is_hovered(), "the card is hovered over its button")


func test_every_button_of_a_grid_and_an_overhanging_one():
	card.interactive = true
	var buttons := [add_button(holder, Rect2(-30, -30, 36, 36))]
	for i in 20:
		buttons.append(add_button(holder, Rect2(10 + i % 4 * 46, 10 + floorf(i / 4.0) * 52, 40, 44)))
	var heard := []
	for button in buttons:
		button.pressed.connect(heard.append.bind(button))
	card.max_tilt = Vector2(3, 3)
	for button in buttons:
		await click_at(get_drawn_center(card, button))
	check_equal(heard, buttons, "the buttons that were pressed")


func test_code_sees_layout_positions_and_local_event_positions():
	var block := add_block(holder, Rect2(120, 30, 60, 60), Color.WHITE)
	var events := record_signal(block.gui_input)
	var offsets := [holder.get_begin(), holder.get_end()]
	await move_pointer(project_to_window(card, Vector2(30, 200)))
	var before := await capture_stable_frame()
	await click_at(project_to_window(card, Vector2(130, 70)))
	check_near(events[-1][0].position, Vector2(10, 40), 0.1, "the event's position")
	check_equal([holder.get_begin(), holder.get_end(), block.global_position], offsets + [CARD.position + Vector2(120, 30)], "between events")
	check_same_image(await capture_frame(), before, 0, "the picture")
	await set_button(true, MOUSE_BUTTON_WHEEL_DOWN)
	await set_button(false, MOUSE_BUTTON_WHEEL_DOWN)
	check_equal(events[-1][0].button_index, MOUSE_BUTTON_WHEEL_DOWN, "the wheel")


func test_a_default_panel_as_the_face_still_hovers_and_presses():
	add_node(Label.new(), {text = "Hi"}, add_node(Panel.new(), {}, card))
	var starts := record_signal(card.hover_started)
	var presses := record_signal(card.pressed)
	await click_at(CARD.get_center())
	check_equal([starts.size(), presses.size()], [1, 1], "hovers and presses")


func test_the_tilt_is_continuous_across_a_button_and_ends_at_zero():
	card.tilt_degrees = Vector2.ZERO
	card.interactive = true
	add_button(holder, Rect2(70, 110, 60, 60))
	var ends := record_signal(card.hover_ended)
	await move_pointer(CARD.position + Vector2(20, 140))
	await wait_until_idle()
	for x in range(30, 190, 10):
		var before := card.get_current_tilt().x
		await move_pointer(CARD.position + Vector2(x, 140))
		check(card.get_current_tilt().x > before and card.get_current_tilt().x < before + 3.0, "the lean at x = %d" % x)
	await move_pointer(CARD.get_center())
	await move_pointer(OUTSIDE_POSITION)
	await wait_until_idle()
	check_equal([card.get_current_tilt(), ends.size()], [Vector2.ZERO, 1], "after a jump from the button")


func test_hover_follows_a_card_that_turns_under_a_still_pointer():
	var button := add_button(holder, Rect2(170, 130, 26, 20))
	await move_pointer(get_drawn_center(card, button))
	check(button.is_hovered(), "at first")
	card.tilt_degrees = Vector2.ZERO
	await wait_frames(2)
	check(not button.is_hovered(), "once the card has turned")


func test_a_slider_is_dragged_past_the_card():
	var slider = add_node(HSlider.new(), {position = Vector2(20, 200), size = Vector2(160, 20), value = 50}, holder)
	await move_pointer(get_drawn_center(card, slider))
	await set_button(true)
	await move_pointer(project_to_window(card, Vector2(136, 210)))
	check_near(slider.value, 75.0, 2.0, "dragged on the card")
	await move_pointer(Vector2(630, 260))
	check_equal([slider.value, card.is_hovered()], [100.0, true], "dragged past it")
	await set_button(false)
	check(not card.is_hovered(), "let go outside")


func test_a_line_edit_takes_the_caret_and_text():
	var edit = add_node(LineEdit.new(), {position = Vector2(10, 20), size = Vector2(180, 30), text = "WWWWWWWW"}, holder)
	var letter: float = edit.get_theme_font("font").get_string_size("W").x
	await click_at(project_to_window(card, Vector2(14 + 5 * letter, 35)))
	check_equal([edit.has_focus(), edit.caret_column], [true, 5], "focus and caret")
	await tap_key(KEY_A)
	check_equal(edit.text, "WWWWWAWWW", "the text")


func test_an_option_button_opens_beside_where_it_is_drawn():
	var options = add_node(OptionButton.new(), {position = Vector2(130, 10), size = Vector2(60, 30)}, holder)
	options.add_item("A")
	options.add_item("B")
	await wait_frames(2)
	var under := get_drawn_center(card, options) + Vector2(-options.size.x, options.size.y) / 2.0
	await click_at(get_drawn_center(card, options))
	check(options.get_popup().visible, "a click opens it")
	check_near(Vector2(options.get_popup().position), under, 8.0, "the popup's place")
	options.get_popup().hide()
	await move_pointer(OUTSIDE_POSITION)
	options.grab_focus()
	await tap_key(KEY_ENTER)
	check(options.get_popup().visible, "a key opens it")
	check_near(Vector2(options.get_popup().position), under, 8.0, "the popup's place, by key")


class Hinted extends Control:
	func _get_tooltip(at: Vector2) -> String:
		return "left" if at.x < 20.0 else "right"


func test_a_tooltip_is_for_the_place_under_the_pointer():
	add_node(Hinted.new(), {position = Vector2(150, 10), size = Vector2(40, 40)}, holder)
	await move_pointer(project_to_window(card, Vector2(185, 30)))
	await wait_frames(45)
	var labels := holder.find_children("*", "Label", true, false).map(func(label): return label.text)
	check_equal(labels, ["right"], "the tooltip")


func test_tab_and_arrows_move_focus_as_plain():
	var first := add_button(holder, Rect2(20, 20, 60, 30))
	var second := add_button(holder, Rect2(20, 120, 60, 30))
	first.grab_focus()
	await tap_key(KEY_TAB)
	check(second.has_focus(), "Tab")
	await tap_key(KEY_UP)
	check(first.has_focus(), "Up")


func test_drag_a_card_out_and_drop_on_a_slot_inside_another():
	var source := add_white_card({position = Vector2(20, 100), size = Vector2(100, 140), tilt_degrees = Vector2(30, 0)})
	var source_presses := record_signal(source.pressed)
	source.set_drag_forwarding(func(_at): return "sword", Callable(), Callable())
	var drops := []
	var slot := add_block(holder, Rect2(130, 20, 60, 60), Color.WHITE)
	slot.set_drag_forwarding(Callable(), func(_at, _data): return true, func(at, data): drops.append([data, at]))
	# The engine asks the system where a drop is.
	await warp_pointer(project_to_window(card, Vector2(145, 65)).round())
	await move_pointer(Vector2(70, 170))
	await set_button(true)
	await move_pointer(Vector2(110, 170))
	await move_pointer(project_to_window(card, Vector2(145, 65)).round())
	check(card.is_hovered() and not source.is_hovered(), "the hover goes with the drag")
	await set_button(false)
	if check_equal([drops.size(), source_presses.size()], [1, 0], "drops and presses"):
		check_near(drops[0][1], Vector2(15, 45), 1.5, "the drop's position")


func test_a_raised_button_is_clicked_where_it_is_drawn():
	var layer = add_node(TiltLayer.new(), {depth = 70.0}, card)
	var button := add_button(layer, Rect2(90, 130, 20, 20))
	add_block(button, Rect2(0, 0, 20, 20), Color.WHITE, {mouse_filter = MOUSE_FILTER_IGNORE})
	var clicks := record_signal(button.pressed)
	var seen := Rect2(Pixels.get_lit_rect(await capture_stable_frame())).get_center()
	await click_at(CARD.get_center())
	check_equal(clicks.size(), 0, "clicks on the face under it")
	await click_at(seen)
	check_equal(clicks.size(), 1, "clicks where it floats")


func test_a_button_two_cards_deep():
	var inner := add_card({position = Vector2(80, 10), size = Vector2(110, 150), tilt_degrees = Vector2(45, -20), interactive = false}, holder)
	var button := add_button(add_holder(inner), Rect2(4, 4, 16, 16))
	var clicks := record_signal(button.pressed)
	await wait_frames(2)
	await click_at(project_to_window(card, inner.position + inner.face_to_local(Vector2(12, 12))))
	check_equal([clicks.size(), inner.is_hovered(), card.is_hovered()], [1, true, true], "clicks and hovers")


func test_a_covered_cards_button_takes_no_click():
	var under := record_signal(add_button(holder, Rect2(0, 0, 200, 280)).pressed)
	var cover := add_white_card({z_index = 1})
	move_child(cover, 0)
	var presses := record_signal(cover.pressed)
	await click_at(CARD.get_center())
	check_equal([presses.size(), under.size()], [1, 0], "presses on the cover and on the button")


func test_the_hidden_side_takes_no_click_and_no_focus():
	var front := add_button(holder, Rect2(20, 20, 160, 100))
	var back := add_button(add_node(TiltLayer.new(), {side = TiltLayer.CARD_SIDE_BACK}, card), Rect2(20, 20, 160, 240))
	var outside := add_button(self, Rect2(0, 0, 40, 30))
	var front_clicks := record_signal(front.pressed)
	var back_clicks := record_signal(back.pressed)
	card.tilt_degrees = Vector2.ZERO
	await click_at(get_drawn_center(card, front))
	await click_at(CARD.position + Vector2(100, 200))
	check_equal([front_clicks.size(), back_clicks.size()], [1, 0], "face up")
	front.grab_focus()
	await tap_key(KEY_TAB)
	check(outside.has_focus(), "Tab passes over the back")
	await tap_key(KEY_TAB, true)
	check(front.has_focus(), "and so does Shift+Tab")
	card.face_up = false
	await wait_frames(2)
	check(not front.has_focus(), "turning over takes the focus away")
	await click_at(get_drawn_center(card, front))
	check_equal([front_clicks.size(), back_clicks.size()], [1, 1], "face down")


func test_a_button_on_a_sprite_card_keeps_its_click():
	card.hide()
	var sprite = add_node(TiltCard2D.new(), {texture = TestTextures.create_solid(Vector2i(CARD.size)), position = CARD.get_center()})
	var clicks := record_signal(add_button(sprite, Rect2(-50, -50, 100, 100)).pressed)
	var presses := record_signal(sprite.pressed)
	await click_at(CARD.get_center())
	check_equal([presses.size(), clicks.size()], [0, 1], "presses and clicks")
	await click_at(CARD.get_center() + Vector2(0, 100))
	check_equal([presses.size(), clicks.size()], [1, 1], "after a click beside the button")


func test_handlers_may_free_reparent_or_hide_anything():
	card.free()
	var deeds := [func(node): node.queue_free(), func(node): node.get_parent().remove_child(node), func(node): node.hide(),
			func(node): node.reparent(add_holder(self))]
	var done := []
	for deed in deeds:
		for signal_name in ["hover_started", "pressed", "mouse_entered", "button_down", "gui_input"]:
			for hits_card in [true, false]:
				await move_pointer(OUTSIDE_POSITION)
				card = add_card({tilt_degrees = STEEP})
				var button := add_button(card, Rect2(), {visible = signal_name != "pressed"})
				var other := add_holder(card)
				await wait_frames(2)
				var victim: Node = card as Node if hits_card else other
				var source: Node = card as Node if signal_name in ["hover_started", "pressed"] else button
				source.connect(signal_name, func(..._arguments):
					done.append(signal_name)
					deed.call(victim), CONNECT_ONE_SHOT)
				await click_at(CARD.get_center() + Vector2(30, 30))
				for node in [other, card]:
					if is_instance_valid(node):
						node.free()
	check_equal(done.size(), 40, "handlers that ran")


func test_a_copy_made_in_a_click_holds_nothing_of_the_mechanism():
	var button := add_button(holder, Rect2(20, 20, 160, 100))
	add_node(TiltLayer.new(), {name = "Back", side = TiltLayer.CARD_SIDE_BACK}, card)
	add_block(add_node(Node2D.new(), {name = "Pin"}, card), Rect2(10, 200, 20, 20), Color.WHITE, {name = "Badge"})
	var copies := []
	button.pressed.connect(func(): copies.append(card.duplicate()))
	await click_at(get_drawn_center(card, button))
	check_equal(copies[0].get_node("Back").mouse_behavior_recursive, MOUSE_BEHAVIOR_INHERITED, "the back's mouse behaviour")
	check_equal(copies[0].get_node("Pin/Badge").position, Vector2(10, 200), "the badge's position")
	check_equal(copies[0].find_children("*", "", true, false).size(), 5, "its nodes")
	copies[0].free()


func test_nothing_on_a_covered_card_takes_the_click():
	card.tilt_degrees = Vector2.ZERO
	var under_a_sprite := add_button(add_node(Node2D.new(), {}, holder), Rect2(20, 20, 60, 60))
	var insistent := add_button(holder, Rect2(100, 20, 60, 60), {mouse_behavior_recursive = MOUSE_BEHAVIOR_ENABLED})
	var cover := add_white_card({elevation = 5.0, interactive = false})
	move_child(cover, 0)
	var presses := record_signal(cover.pressed)
	for button in [under_a_sprite, insistent]:
		var clicks := record_signal(button.pressed)
		presses.clear()
		await click_at(button.get_global_rect().get_center())
		check_equal([clicks.size(), presses.size()], [0, 1], "clicks on the covered button, and on the cover")
	check_equal(insistent.mouse_behavior_recursive, MOUSE_BEHAVIOR_ENABLED, "its own setting, afterwards")


func test_a_copy_of_the_face_made_in_a_click_lies_where_the_face_does():
	var button := add_button(holder, Rect2(20, 20, 160, 100))
	var copies := []
	button.pressed.connect(func(): copies.append(holder.duplicate()))
	await click_at(get_drawn_center(card, button))
	var copy: Control = add_node(copies[0])
	check_equal([copy.position, copy.get_child(0).position], [Vector2.ZERO, button.position], "positions")
