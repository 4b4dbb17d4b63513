extends "cache_case.gd"
## Cards with different finishes are drawn in batches where they do not overlap.

const CARD_SIZE := Vector2(40, 56)
const COLORS := [Color.RED, Color.GREEN, Color.BLUE]

var board: Control


func add_board() -> Array:
	board = add_holder(self)
	var stacks := [[], [load("res://addons/tiltcard/finishes/shine.tres")], [load("res://addons/tiltcard/finishes/negative.tres")]]
	var textures := COLORS.map(func(color): return TestTextures.create_solid(Vector2i(8, 8), color))
	return range(30).map(func(index):
		var card := add_card({position = Vector2(index % 10 * 60 + 10, floorf(index / 10.0) * 80 + 10), size = CARD_SIZE,
				texture = textures[index % 3], tilt_degrees = Vector2(15, 10), interactive = false}, board)
		card.finishes = Array(stacks[index % 3], TYPE_OBJECT, &"TiltFinish", null)
		card.set_finish_amount(0, 0.0)
		return card)


func check_top_color(cards: Array, index: int, what: String):
	check_color(await capture_frame(), get_drawn_center(cards[index]), COLORS[index % 3], what)


func test_alternating_stacks_take_one_draw_call_each():
	add_board()
	await capture_stable_frame()
	check_equal(get_draw_call_count(), 3, "draw calls")


func test_cards_that_come_to_overlap_are_in_tree_order_in_that_frame():
	var cards := add_board()
	await wait_frames(3)
	cards[3].position = cards[2].position
	await check_top_color(cards, 3, "a later card of an earlier batch")
	board.move_child(cards[2], 10)
	await check_top_color(cards, 2, "after move_child()")
	cards[3].elevation = 1.0
	await check_top_color(cards, 3, "after a lift")
	cards[3].elevation = 0.0
	for card in cards.slice(5):
		card.free()
	await check_top_color(cards, 2, "once too few cards are left to sort")


func test_a_plain_sibling_stays_between_the_cards_around_it():
	var cards := add_board()
	var cover := add_block(board, Rect2(Vector2.ZERO, size), Color.WHITE)
	board.move_child(cover, 15)
	var image := await capture_stable_frame()
	for index in cards.size():
		check_color(image, get_drawn_center(cards[index]), Color.WHITE if index < 15 else COLORS[index % 3], "card %d" % index)
