extends "res://tests/support/card_case.gd"
## TiltLayer: parallax, windows and the back side.

const TILT := Vector2(30, 15)


## Where a point of a layer `depth` above the card is drawn: the formula, with a third coordinate.
func project_point_at_depth(point: Vector2, depth: float, tilt: Vector2) -> Vector2:
	var distance := 2.5 * CARD.size.y
	var from_centre := (point - CARD.size / 2.0) * (1.0 - depth / distance)
	var turn := Basis(Vector3.UP, deg_to_rad(tilt.x)) * Basis(Vector3.RIGHT, deg_to_rad(tilt.y))
	var turned := turn * Vector3(from_centre.x, from_centre.y, -depth)
	return CARD.get_center() + Vector2(turned.x, turned.y) / (1.0 + turned.z / distance)


func test_layers_float_with_true_parallax_and_rest_where_placed():
	var card := add_card()
	var layer = add_node(TiltLayer.new(), {}, card)
	var patch := Rect2(30, 40, 100, 120)
	add_block(layer, patch, Color.WHITE)
	await wait_frames(2)
	for depth in [60.0, -45.0, 0.0]:
		for tilt in [TILT, EPSILON_TILT, Vector2.ZERO]:
			layer.depth = depth
			card.tilt_degrees = tilt
			var corners := Formula.project_corners(patch, Vector2.ZERO).map(project_point_at_depth.bind(depth, tilt))
			check_near(Pixels.measure_outline_error(await capture_frame(), corners), 0.0, 0.3, "depth %d at %s" % [depth, tilt])


func test_layers_keep_tree_order():
	var card := add_card({tilt_degrees = EPSILON_TILT})
	add_block(add_holder(card), Rect2(0, 0, 150, 100), Color.RED)
	add_block(add_node(TiltLayer.new(), {depth = -30.0}, card), Rect2(50, 0, 100, 100), Color.GREEN)
	add_block(add_holder(card), Rect2(100, 0, 50, 100), Color.BLUE)
	var image := await capture_stable_frame()
	for i in 3:
		check_color(image, CARD.position + Vector2(25 + 50 * i, 50), [Color.RED, Color.GREEN, Color.BLUE][i], "stripe %d" % i)


func test_a_window_clips_on_the_face_while_the_layer_slides():
	var window := Rect2(30, 40, 140, 120)
	var card := add_card()
	var layer = add_node(TiltLayer.new(), {depth = -50.0, window = window}, card)
	add_block(layer, Rect2(-100, -100, 400, 400), Color.WHITE)
	add_block(layer, Rect2(95, 95, 10, 10), Color.YELLOW)
	await wait_frames(2)
	for tilt in [Vector2.ZERO, TILT]:
		card.tilt_degrees = tilt
		var image := await capture_frame()
		var corners := Formula.project_corners(Rect2(CARD.position + window.position, window.size), Vector2.ZERO)
		check_near(Pixels.measure_outline_error(image, corners.map(Formula.project_point.bind(CARD, tilt))), 0.0, 0.3, "the window at %s" % tilt)
		check_color(image, project_point_at_depth(Vector2(100, 100), -50.0, tilt), Color.YELLOW, "the sunken mark at %s" % tilt)


func test_each_side_shows_its_own_children():
	var card := add_card({back_texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE)})
	var front := add_block(card, Rect2(), Color.RED)
	add_block(add_node(TiltLayer.new(), {side = TiltLayer.CARD_SIDE_BACK}, card), Rect2(0, 0, 100, 280), Color.GREEN)
	await wait_frames(2)
	for state in [[true, Vector2.ZERO, false], [false, Vector2.ZERO, true], [false, TILT, true], [true, Vector2(160, 0), true], [true, TILT, false]]:
		card.face_up = state[0]
		card.tilt_degrees = state[1]
		var image := await capture_frame()
		check_color(image, CARD.get_center() + Vector2(-40, 0), Color.GREEN if state[2] else Color.RED, "the left in %s" % [state])
		check_color(image, CARD.get_center() + Vector2(40, 0), Color.BLUE if state[2] else Color.RED, "the right in %s" % [state])
	check(front.visible, "no child's own visibility is touched")


func test_a_child_added_to_a_face_down_card_stays_hidden():
	var card := add_card({back_texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE), face_up = false})
	await wait_frames(2)
	var front := add_block(card, Rect2(), Color.RED)
	check_color(await capture_frame(), CARD.get_center(), Color.BLUE, "added")
	front.reparent(self)
	check_color(await capture_frame(), CARD.get_center(), Color.RED, "taken off the card")


func test_a_hidden_child_that_was_top_level_hides_again():
	for tilt in [Vector2.ZERO, Vector2(20, 10)]:
		var card := add_card({back_texture = TestTextures.create_solid(Vector2i(8, 8), Color.BLUE), face_up = false, tilt_degrees = tilt})
		var front := add_block(card, Rect2(), Color.RED)
		for frames_off_the_card in [0, 3]:
			await wait_frames(3)
			front.top_level = true
			await wait_frames(frames_off_the_card)
			front.top_level = false
			check_color(await capture_frame(), CARD.get_center(), Color.BLUE, "at %s, after %d frames" % [tilt, frames_off_the_card])
		card.free()
