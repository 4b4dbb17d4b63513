extends "res://tests/support/card_case.gd"
## Every card on screen is exact in the frame of a change, however many cards there are.

const CARD_COUNT := 5000
const COLUMN_COUNT := 100
const PITCH := Vector2(6, 9)
const CARD_SIZE := Vector2(6, 8)

var board: Control
var cards := []


func before_each():
	await super()
	add_block(self, Rect2(Vector2.ZERO, size), Color.BLUE, {mouse_filter = MOUSE_FILTER_IGNORE})
	board = add_holder(self)


func get_card_rect(index: int) -> Rect2:
	return Rect2(Vector2(index % COLUMN_COUNT, floorf(float(index) / COLUMN_COUNT)) * PITCH, CARD_SIZE)


## Each card has a red child under a green one.
func add_faces():
	for index in CARD_COUNT:
		var card := add_card({position = get_card_rect(index).position, size = CARD_SIZE}, board)
		add_block(card, Rect2(), Color.RED)
		add_block(card, Rect2(), Color.GREEN)
		cards.append(card)
	await wait_frames(2)


func check_every_card(expected: Color, what: String):
	var image := await capture_frame()
	var is_wrong := func(index): return Pixels.get_color_difference(Pixels.get_color(image, get_card_rect(index).get_center()), expected) > 2
	check_equal(range(CARD_COUNT).filter(is_wrong).size(), 0, "wrong cards after " + what)


func test_resting_cards_become_groups_in_the_frame_of_the_change():
	await add_faces()
	for card in cards:
		card.get_child(0).z_index = -1
		card.get_child(1).z_index = -2
	await check_every_card(Color.RED, "a child's z_index changed")
	for card in cards:
		card.get_child(0).z_index = 0
		card.get_child(1).z_index = 0
	await check_every_card(Color.GREEN, "it was reset")
	board.modulate.a = 0.5
	await check_every_card(Color(0.0, 0.5, 0.5), "the parent faded")


func test_a_card_is_exact_in_the_frame_in_which_it_scrolls_into_view():
	board.position.y = 5000.0
	await add_faces()
	board.modulate.a = 0.5
	await wait_frames(2)
	board.position.y = 0.0
	await check_every_card(Color(0.0, 0.5, 0.5), "they scrolled into view")


func test_any_card_that_moves_under_a_still_pointer_is_hovered_in_the_next_frame():
	for index in CARD_COUNT:
		cards.append(add_white_card({position = get_card_rect(index).position, size = CARD_SIZE}, board))
	var pointer := Vector2(620, 470)
	await move_pointer(pointer)
	for index in [0, 1234, 2500, 3777, CARD_COUNT - 1]:
		cards[index].position = pointer - CARD_SIZE / 2.0
		await wait_frames()
		await RenderingServer.frame_post_draw
		check(cards[index].is_hovered(), "card %d is hovered" % index)
		cards[index].position = get_card_rect(index).position


func test_all_cards_leave_a_stage_in_the_frame_in_which_their_parent_becomes_top_level():
	var stage = add_node(TiltStage.new(), {size = size, tilt_degrees = Vector2(0, 40)})
	var wrapper := add_holder(stage)
	var texture := TestTextures.create_solid(Vector2i(4, 4))
	for index in CARD_COUNT:
		add_card({position = get_card_rect(index).position, size = CARD_SIZE, texture = texture}, wrapper)
	await wait_frames(2)
	wrapper.top_level = true
	await check_every_card(Color.WHITE, "they left the stage")
