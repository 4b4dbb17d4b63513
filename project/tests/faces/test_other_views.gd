extends "res://tests/support/card_case.gd"
## Faces that are drawn elsewhere than on their own viewport's screen.

var left: SubViewport
var right: SubViewport


func add_view(rect: Rect2, parent: Node = null) -> SubViewport:
	var frame = add_node(SubViewportContainer.new(), {position = rect.position}, parent)
	return add_node(SubViewport.new(), {size = rect.size}, frame)


func split_the_screen():
	left = add_view(Rect2(0, 0, 320, 480))
	right = add_view(Rect2(320, 0, 320, 480))
	right.world_2d = left.world_2d


func test_a_card_that_only_the_other_half_of_a_split_screen_sees():
	split_the_screen()
	add_sprite_face(Vector2(160, 240), left)
	await wait_frames(5)
	var expected := await capture_frame(left)
	check_same_image(await capture_frame(right), expected, 2, "seen by both")
	left.canvas_transform.origin.x = 3000
	check_same_image(await capture_frame(right), expected, 2, "as the first view leaves")
	right.canvas_transform.origin.x = 3000
	await wait_frames(5)
	for x in range(300, -1, -20):
		right.canvas_transform.origin.x = x
		await wait_frames()
	check_same_image(await capture_frame(right), expected, 2, "as the second view comes back")


func test_a_card_inside_one_that_only_another_view_sees_is_steady():
	split_the_screen()
	add_sprite_face(Vector2(20, 30), add_sprite_face(Vector2(160, 240), left))
	await wait_frames(5)
	var expected := await capture_frame(left)
	left.canvas_transform.origin.x = 3000
	await wait_frames(3)
	for frame in 6:
		check_same_image(await capture_frame(right), expected, 2, "frame %d" % frame)


func test_an_inner_card_that_reaches_toward_the_first_view_does_not_flicker():
	split_the_screen()
	var art := TestTextures.create_solid(Vector2i(100, 140))
	var inner := add_sprite_face(Vector2.ZERO, add_sprite_face(Vector2(160, 240), left, {tilt_degrees = Vector2(20, 0), texture = art}),
			{tilt_degrees = Vector2(30, 0), texture = art})
	# It takes the tilts of both cards to magnify this into the first view.
	add_node(Sprite2D.new(), {texture = TestTextures.create_solid(Vector2i(40, 40)), position = Vector2(400, 0)}, inner)
	left.canvas_transform.origin.x = -2500
	await wait_frames(10)
	var expected := await capture_frame(right)
	for frame in 8:
		check_same_image(await capture_frame(right), expected, 2, "frame %d" % frame)


func test_a_minimap_is_not_a_frame_behind():
	var map := add_view(Rect2(320, 0, 320, 480), add_node(CanvasLayer.new()))
	map.world_2d = get_viewport().world_2d
	var card := add_sprite_face(Vector2(160, 240), self, {tilt_degrees = Vector2.ZERO})
	await wait_frames(5)
	for edit in [[card, "tilt_degrees", Vector2(35, 15)], [card.get_child(0), "modulate", Color.GRAY], [card, "scale", Vector2(2, 2)]]:
		edit[0].set(edit[1], edit[2])
		var image := await capture_frame()
		check_same_image(image.get_region(Rect2i(320, 0, 320, 480)), image.get_region(Rect2i(0, 0, 320, 480)), 2, edit[1])


func test_a_card_that_is_seen_only_as_a_parallax_repeat():
	var expected := await capture_and_free(add_sprite_face(Vector2(320, 240), self))
	var strip = add_node(Parallax2D.new(), {repeat_size = Vector2(1000, 0), repeat_times = 3, ignore_camera_scroll = true})
	add_sprite_face(Vector2(-680, 240), strip)
	check_same_image(await capture_stable_frame(), expected, 2, "the repeat")


func test_a_viewport_that_renders_once_bakes_a_tilted_face():
	var expected := await capture_and_free(add_sprite_face(Vector2(320, 240), self))
	var oven = add_node(SubViewport.new(), {size = size, render_target_update_mode = SubViewport.UPDATE_ONCE})
	add_sprite_face(Vector2(320, 240), oven)
	check_same_image(await capture_frame(oven), expected, 2, "the one frame")


func test_a_sub_viewport_on_a_face_reaches_a_minimap_in_the_same_frame():
	var minimap = add_node(SubViewport.new(), {size = size, world_2d = get_viewport().world_2d, render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	var dialog = add_node(AcceptDialog.new())
	var container = add_node(SubViewportContainer.new(), {stretch = true}, add_card({tilt_degrees = EPSILON_TILT}))
	var block := add_block(add_node(SubViewport.new(), {}, container), Rect2(0, 0, 200, 280), Color.RED)
	await wait_frames(5)
	for viewport in [get_viewport(), minimap]:
		block.color = Color.GREEN if viewport == minimap else Color.BLUE
		check_color(await capture_frame(viewport), CARD.get_center(), block.color, "in " + viewport.get_class())
	# The engine reports an error if its viewport was activated while it was hidden.
	dialog.show()
