extends "res://tests/support/card_case.gd"
## A game's code sees nothing of how Controls on a card are picked.

const TILT := Vector2(40, -25)

var card: TiltCard
var face: Control


class PositionRecorder extends Control:
	var positions := {}

	func _process(_delta):
		positions[global_position] = true


func before_each():
	await super()
	card = add_card({tilt_degrees = TILT, interactive = false})
	face = add_holder(card)
	await wait_frames(2)


func test_a_shake_started_in_a_click_handler_ends_where_it_began():
	var button := add_button(face, Rect2(140, 10, 50, 40))
	button.pressed.connect(func():
		var shake := create_tween()
		shake.tween_property(face, "position:x", face.position.x + 6.0, 0.05)
		shake.tween_property(face, "position:x", face.position.x, 0.05)
		button.position += Vector2(-5, 5))
	var presses := record_signal(button.pressed)
	await click_at(get_drawn_center(card, button))
	await wait_frames(12)
	check_equal(presses.size(), 1, "presses")
	check_equal([face.position, button.position], [Vector2.ZERO, Vector2(135, 15)], "the positions")


func test_a_hover_emits_no_layout_signal():
	var button := add_button(face, Rect2(140, 10, 50, 40))
	await wait_frames(2)
	var signals := [face.item_rect_changed, button.item_rect_changed, card.sort_children, card.child_order_changed,
			card.child_entered_tree].map(record_signal)
	await click_at(get_drawn_center(card, button))
	check(button.is_hovered(), "the button is hovered")
	await move_pointer(OUTSIDE_POSITION)
	await wait_frames(40)
	check_equal(signals, [[], [], [], [], []], "the signals")


func test_process_sees_flat_positions_while_a_tooltip_is_pending():
	var list: ItemList = add_node(ItemList.new(), {position = Vector2(100, 10), size = Vector2(90, 100)}, face)
	list.add_item("First")
	var recorder: PositionRecorder = add_node(PositionRecorder.new(), {position = Vector2(20, 200)}, face)
	await move_pointer(get_drawn_center(card, list))
	await wait_frames(45)
	check_equal(get_viewport().gui_get_hovered_control(), list, "the hovered Control")
	check_equal(recorder.positions.keys(), [CARD.position + recorder.position], "the positions seen")


func test_a_mouse_behavior_set_in_a_handler_is_kept():
	var button := add_button(face, Rect2(140, 10, 50, 40))
	var back: TiltLayer = add_node(TiltLayer.new(), {side = TiltLayer.CARD_SIDE_BACK}, card)
	add_block(back, Rect2(Vector2.ZERO, CARD.size), Color.BLUE)
	var seen := []
	button.pressed.connect(func():
		seen.append(back.mouse_behavior_recursive)
		back.mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED)
	await click_at(get_drawn_center(card, button))
	await move_pointer(OUTSIDE_POSITION)
	check_equal(seen + [back.mouse_behavior_recursive], [MOUSE_BEHAVIOR_INHERITED, MOUSE_BEHAVIOR_DISABLED], "in and after the handler")


func test_a_held_spin_box_arrow_keeps_its_direction():
	var spin_box: SpinBox = add_node(SpinBox.new(), {position = Vector2(90, 20), size = Vector2(100, 32), value = 50}, face)
	var changes := record_signal(spin_box.value_changed)
	for tilt in [Vector2(0, -35), Vector2(0, 35)]:
		card.tilt_degrees = tilt
		changes.clear()
		var first_value := spin_box.value
		var point := project_to_window(card, spin_box.position + Vector2(92, 8))
		await warp_pointer(point)
		await move_pointer(point)
		await set_button(true)
		await wait_frames(50)
		await set_button(false)
		check(changes.size() > 2, "the arrow repeats at tilt %s" % tilt)
		check_equal(spin_box.value, first_value + changes.size(), "the value at tilt %s" % tilt)


func test_a_sub_viewport_on_a_face_is_clicked_where_it_is_drawn():
	var container: SubViewportContainer = add_node(SubViewportContainer.new(), {position = Vector2(110, 10), size = Vector2(80, 80)}, face)
	var viewport: SubViewport = add_node(SubViewport.new(), {size = Vector2i(80, 80)}, container)
	var button := add_button(viewport, Rect2(60, 5, 14, 14))
	var presses := record_signal(button.pressed)
	await wait_frames(2)
	await click_at(project_to_window(card, container.position + button.get_rect().get_center()))
	check_equal(presses.size(), 1, "presses")
	check(button.is_hovered(), "the button is hovered")
