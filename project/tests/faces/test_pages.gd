extends "res://tests/support/card_case.gd"
## The resolution and the memory of faces.

const MEGABYTE := 1024 * 1024
const TILT := Vector2(20, 10)


func build_text(parent: Control):
	add_block(parent, Rect2(Vector2.ZERO, parent.size), Color.DARK_BLUE)
	add_node(Label.new(), {text = "Sharp text\nat any size", position = Vector2(6, 6)}, parent)


func add_numbered_cards(count: int, card_size: Vector2, parent: Node = null) -> Array:
	var cards := []
	for i in count:
		var card := add_card({position = Vector2(i % 10 * 62 + 8, floorf(i / 10.0) * 76 + 8), size = card_size,
				scale = Vector2(56, 70) / card_size, tilt_degrees = TILT}, parent)
		add_block(card, Rect2(), Color.from_hsv(float(i) / count, 1.0, 1.0))
		cards.append(card)
	return cards


func check_own_colours(cards: Array, what: String):
	var image := await capture_frame()
	for card in cards:
		check_color(image, project_to_window(card, card.size / 2.0), card.get_child(0).color, what)


func test_text_is_as_sharp_as_plain_in_a_stretched_window():
	var root := get_tree().root
	override_property(root, "content_scale_mode", Window.CONTENT_SCALE_MODE_CANVAS_ITEMS)
	override_property(root, "content_scale_size", Vector2i(640, 360))
	for window_size in [Vector2i(1920, 1080), Vector2i(1000, 563)]:
		await resize_window(window_size)
		# The system's pointer starts at the centre of the screen, where it would hover the card.
		await warp_pointer(Vector2i(2, 2))
		await check_like_plain(build_text, "stretched to %s" % window_size, {position = Vector2(221, 31)})


func test_text_is_as_sharp_as_plain_under_a_zoom():
	add_node(Camera2D.new(), {position = CARD.position + Vector2(60.3, 40.6), zoom = Vector2(3, 3)})
	await check_like_plain(build_text, "zoom 3")


func faintest_line() -> float:
	var image := await capture_frame()
	var faintest := 1.0
	for x in range(240, 400):
		faintest = minf(faintest, range(6).map(func(step): return image.get_pixel(x + step, 240).r).max())
	return faintest


# Lines one pixel wide, like the stems of small text.
func test_a_hovered_face_is_exact_when_level_and_crisp_between_texels():
	var card := add_card({interactive = false, tilt_degrees = EPSILON_TILT})
	var lines := TestTextures.create_shaded_image(Vector2i(CARD.size), func(at): return Color.WHITE if at.x % 4 == 0 else Color.BLACK)
	add_node(TextureRect.new(), {texture = ImageTexture.create_from_image(lines)}, card)
	var level := await capture_stable_frame()
	await move_pointer(CARD.get_center())
	check_same_image(await capture_frame(), level, 1, "level")
	card.elevation = 30.0
	var hovered := await faintest_line()
	await move_pointer(OUTSIDE_POSITION)
	var unhovered := await faintest_line()
	check(hovered > 1.05 * unhovered, "the faintest line is %f when hovered, and %f when not" % [hovered, unhovered])


func test_a_card_between_pixels_equals_plain():
	await check_like_plain(build_text, "rounded by the engine", {position = Vector2(200.4, 90.6)})
	await check_like_plain(build_text, "under a Node2D", {}, 2.0, add_node(Node2D.new(), {position = Vector2(0.3, 0.6)}))
	override_property(get_viewport(), "canvas_item_default_texture_filter", Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST)
	await check_like_plain(build_text, "with the nearest filter", {scale = Vector2(2, 2), position = Vector2(100, 20)})


func test_a_zoom_remakes_the_cell_only_now_and_then_and_ends_sharp():
	var camera = add_node(Camera2D.new(), {position = CARD.position + Vector2(60, 40)})
	var card := add_card({tilt_degrees = EPSILON_TILT})
	build_text(add_holder(card, {size = CARD.size}))
	await wait_frames(5)
	var redraws := 0
	for frame in 60:
		camera.zoom *= 1.015
		await capture_frame()
		redraws += int(get_draw_call_count() > 1)
	check(redraws >= 2 and redraws <= 8, "the cell was drawn %d times in 60 frames" % redraws)
	var through_cell := await capture_stable_frame()
	card.tilt_degrees = Vector2.ZERO
	check_same_image(through_cell, await capture_frame(), 2, "after the zoom")


func test_a_board_is_one_draw_call_and_one_change_redraws_one_cell():
	var cards := add_numbered_cards(60, Vector2(56, 70))
	await wait_frames(6)
	await check_own_colours(cards, "a board")
	check_equal(get_draw_call_count(), 1, "draw calls")
	cards[17].get_child(0).color = Color.WHITE
	await check_own_colours(cards, "after one change")
	check(get_draw_call_count() <= 3, "one change took %d draw calls" % get_draw_call_count())


# A face that is always redrawn is not cached at rest.
func test_pages_are_given_back_at_rest_hidden_and_off_screen():
	var board := add_holder(self)
	var cards := []
	for i in 12:
		cards.append(add_card({position = Vector2(20 + i, 20), size = Vector2(500, 400), face_update = TiltCard.FACE_UPDATE_ALWAYS}, board))
		add_block(cards[i], Rect2(), Color.RED)
	await wait_frames(45)
	var at_rest := get_texture_memory()
	var ways := {resting = func(): board.propagate_call("set_tilt_degrees", [Vector2.ZERO]), hidden = board.hide,
			off_screen = func(): board.position.x = 3000.0}
	for way in ways:
		board.show()
		board.position = Vector2.ZERO
		board.propagate_call("set_tilt_degrees", [TILT])
		await wait_frames(3)
		var used := get_texture_memory() - at_rest
		check(used > 5 * MEGABYTE, "twelve faces take %d bytes" % used)
		ways[way].call()
		await wait_frames(40)
		check_near(get_texture_memory(), at_rest, 1024, "memory when " + way)


func test_a_first_hover_makes_no_page():
	var card := add_card()
	build_text(card)
	await wait_frames(45)
	var before := get_texture_memory()
	card.tilt_degrees = TILT
	await wait_frames(2)
	check_near(get_texture_memory(), before, 1024, "texture memory")


func test_past_the_budget_faces_lose_resolution_and_no_content():
	await wait_frames(45)
	var before := get_texture_memory()
	await override_setting("tiltcard/faces/memory_budget_mb", 2)
	var cards := []
	for i in 20:
		cards.append(add_card({position = Vector2(10 + 14 * i, 30), size = Vector2(330, 420), tilt_degrees = EPSILON_TILT}))
		add_block(cards[i], Rect2(), Color.from_hsv(i / 20.0, 1.0, 1.0))
	var image := await capture_frame()
	for card in cards:
		check_color(image, card.position + Vector2(7, 200), card.get_child(0).color, "a card in the first frame")
	await wait_frames(2)
	# The Compatibility renderer adds a depth buffer of the same size to each page.
	check(get_texture_memory() - before < 4.2 * MEGABYTE, "pages take %d bytes" % (get_texture_memory() - before))
	ProjectSettings.set_setting("tiltcard/faces/memory_budget_mb", 256)
	await wait_frames(4)
	check(get_texture_memory() - before > 10 * MEGABYTE, "with room again, resolution comes back")


func test_a_face_larger_than_any_texture_is_whole():
	var card := add_card({position = Vector2(-19700, 200), size = Vector2(20000, 100), tilt_degrees = Vector2(0, 10)})
	var holder := add_holder(card)
	add_block(holder, Rect2(0, 0, 20000, 100), Color.BLUE)
	add_block(holder, Rect2(19900, 0, 100, 100), Color.RED)
	check_color(await capture_stable_frame(), project_to_window(card, Vector2(19950, 50)), Color.RED, "the far end")


func test_a_sorted_grid_in_a_scroll_container_keeps_tilt_and_theme():
	var style := StyleBoxFlat.new()
	style.bg_color = Color.ORANGE
	theme = Theme.new()
	theme.set_stylebox("panel", "Panel", style)
	var scroll = add_node(ScrollContainer.new(), {position = Vector2(100, 100), size = Vector2(400, 250)})
	var grid = add_node(GridContainer.new(), {columns = 3}, scroll)
	for i in 12:
		add_node(Panel.new(), {}, add_card({custom_minimum_size = Vector2(110, 110)}, grid))
	await wait_frames(3)
	var neighbour_place: Vector2 = grid.get_child(2).position
	var card: TiltCard = grid.get_child(0)
	card.tilt_degrees = Vector2(50, 0)
	await wait_frames(2)
	grid.move_child(card, 1)
	await wait_frames()
	var image := await capture_frame()
	check_color(image, project_to_window(card, Vector2(55, 55)), Color.ORANGE, "the theme")
	check_color(image, card.global_position + Vector2(8, 55), Color.BLACK, "the tilt")
	check_equal(grid.get_child(2).position, neighbour_place, "a neighbour's place")
	check_color(image, Vector2(150, 360), Color.BLACK, "under the list")
	await move_pointer(Vector2(150, 380))
	check(not grid.get_child(6).is_hovered(), "the scrolled-away part of a card takes no hover")
	await move_pointer(Vector2(150, 340))
	check(grid.get_child(6).is_hovered(), "its visible part does")


func test_cards_keep_their_content_through_reparenting_and_saving():
	var cards := add_numbered_cards(3, Vector2(56, 70))
	await wait_frames(3)
	var layer = add_node(CanvasLayer.new())
	cards[0].reparent(layer)
	cards[1].get_child(0).owner = cards[1]
	var scene := PackedScene.new()
	scene.pack(cards[1])
	ResourceSaver.save(scene, "user://card.tscn")
	cards.append(add_node(ResourceLoader.load("user://card.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate(), {position = Vector2(300, 200)}))
	await check_own_colours(cards, "reparented and reloaded")
	var text := FileAccess.get_file_as_string("user://card.tscn")
	check_equal(text.count("[node "), 2, "nodes in the file")
	check(not ("resource" in text or "material" in text or "connection" in text), "nothing of the workings is in: " + text)
	check_equal(cards[1].get_child_count(true), 1, "children, internal ones included")
	var viewport = add_node(SubViewport.new(), {size = Vector2i(640, 480), render_target_update_mode = SubViewport.UPDATE_ALWAYS})
	cards[2].reparent(viewport)
	check_color(await capture_frame(viewport), cards[2].position + Vector2(28, 35), cards[2].get_child(0).color, "in another viewport")


func test_the_memory_that_godot_reports_stays_within_the_budget():
	await override_setting("tiltcard/faces/memory_budget_mb", 6)
	var viewports := range(12).map(func(_index): return add_node(SubViewport.new(), {size = Vector2i(100, 140), render_target_update_mode = SubViewport.UPDATE_ALWAYS}))
	await wait_frames(45)
	var before := get_texture_memory()
	for viewport in viewports:
		add_block(add_card({position = Vector2.ZERO}, viewport), Rect2(), Color.RED)
	await wait_frames(3)
	# The first card allocates the quad buffer. A page for each of these would take over half a megabyte.
	check_near(get_texture_memory(), before, 0.1 * MEGABYTE, "memory with resting cards in 12 viewports")
	for index in 16:
		var card := add_card({position = Vector2(10 + 14 * index, 30), size = Vector2(330, 420), tilt_degrees = EPSILON_TILT})
		add_block(add_block(card, Rect2(), Color.RED, {clip_children = CLIP_CHILDREN_AND_DRAW}), Rect2(0, 0, 50, 50), Color.BLUE)
	await wait_frames(6)
	var used := get_texture_memory() - before
	check(used > 2 * MEGABYTE and used <= 6 * MEGABYTE, "masked faces take %d bytes" % used)
