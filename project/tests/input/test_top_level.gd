extends "res://tests/support/card_case.gd"
## Drag code sets top_level on a card or on a node around it, which takes it off a face or a stage.

const TILT := Vector2(45, 20)
const LOOSE := Rect2(500, 20, 100, 100)


func test_a_card_that_is_lifted_off_a_face_is_clicked_where_it_is_drawn():
	var outer := add_white_card({tilt_degrees = TILT, interactive = false})
	var wrapper := add_holder(add_holder(outer))
	var inner := add_card({position = Vector2(20, 20), size = LOOSE.size, interactive = false}, wrapper)
	var button := add_button(add_holder(inner), Rect2(80, 80, 16, 16))
	var clicks := record_signal(button.pressed)
	await wait_frames(2)
	wrapper.top_level = true
	wrapper.position = LOOSE.position - inner.position
	await click_at(LOOSE.position + Vector2(88, 88))
	check_equal([clicks.size(), inner.is_hovered(), outer.is_hovered()], [1, true, false], "lifted: clicks and hovers")
	wrapper.top_level = false
	wrapper.position = Vector2.ZERO
	await click_at(project_to_window(outer, inner.position + Vector2(88, 88)))
	check_equal([clicks.size(), inner.is_hovered(), outer.is_hovered()], [2, true, true], "put back: clicks and hovers")


func test_cards_inside_a_card_that_is_put_on_a_face_still_show():
	var outer := add_card({tilt_degrees = Vector2(20, 0)})
	var middle := add_card({top_level = true, position = Vector2.ZERO, tilt_degrees = Vector2(0, 20)}, add_holder(outer))
	var inner := add_card({tilt_degrees = Vector2(-20, 0)}, middle)
	var block := add_block(inner, Rect2(), Color.WHITE)
	await wait_frames(3)
	middle.top_level = false
	check_color(await capture_frame(), CARD.get_center(), Color.WHITE, "in the frame of the change")
	await wait_frames(5)
	block.color = Color.RED
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "a change three faces deep")


func test_a_wrapper_leaves_a_stage_and_joins_it_as_the_card_itself_does():
	var stage = add_node(TiltStage.new(), {size = size, tilt_degrees = Vector2(0, 40)})
	var wrapper := add_holder(stage, {top_level = true})
	var card := add_white_card({}, wrapper)
	var flat := await capture_stable_frame()
	wrapper.top_level = false
	var on_table := await capture_stable_frame()
	check(Pixels.get_lit_rect(on_table).size.y < CARD.size.y - 20, "it lies on the table: %s" % Pixels.get_lit_rect(on_table))
	for lifted in [card, wrapper]:
		lifted.top_level = true
		check_same_image(await capture_frame(), flat, 0, "with the %s lifted" % lifted.get_class())
		lifted.top_level = false
		check_same_image(await capture_frame(), on_table, 0, "with the %s put back" % lifted.get_class())


func test_a_dropdown_stays_clickable_when_its_card_turns_away_unless_it_was_disabled():
	var card := add_white_card({back_texture = TestTextures.create_solid(Vector2i(8, 8)), face_up = false, interactive = false})
	var holder := add_holder(card)
	var dropdown := add_button(holder, Rect2(CARD.position, Vector2(60, 60)), {top_level = true})
	var clicks := record_signal(dropdown.pressed)
	await click_at(CARD.position + Vector2(30, 30))
	check_equal([clicks.size(), dropdown.mouse_behavior_recursive], [1, MOUSE_BEHAVIOR_INHERITED], "clicks, and its setting")
	mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	await click_at(CARD.position + Vector2(30, 30))
	check_equal(clicks.size(), 1, "clicks once the game has switched the mouse off")
