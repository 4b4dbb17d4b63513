extends "res://tests/support/card_case.gd"
## The focus of a card and of the Controls on it.


func test_a_flip_gives_the_focus_to_no_unrelated_control():
	var board := add_holder(self)
	var card := add_white_card({back_texture = TestTextures.create_solid(Vector2i(20, 28))}, board)
	var button := add_button(card, Rect2())
	var focus_entries := record_signal(add_button(board, Rect2(10, 10, 60, 30)).focus_entered)
	button.pressed.connect(card.flip)
	await click_at(CARD.get_center())
	await wait_until_idle()
	check(not card.face_up and not button.has_focus(), "the hidden button has lost the focus")
	check_equal(focus_entries, [], "focus_entered of the other button")


func test_the_focus_style_is_themeable_and_tilts_with_the_card():
	var card := add_card({texture = TestTextures.create_solid(Vector2i(20, 28), Color.DARK_BLUE), focus_mode = FOCUS_ALL,
			tilt_degrees = Vector2(40, 15), interactive = false})
	var unfocused := await capture_stable_frame()
	await tap_key(KEY_TAB)
	card.grab_focus()
	var focused := await capture_stable_frame()
	check(Pixels.get_max_difference(unfocused, focused) > 64, "the default style shows")
	var style := StyleBoxFlat.new()
	style.draw_center = false
	style.border_color = Color.GREEN
	style.set_border_width_all(12)
	card.add_theme_stylebox_override("focus", style)
	var image := await capture_stable_frame()
	for point in [Vector2(6, 140), Vector2(194, 140), Vector2(100, 6)]:
		check_color(image, project_to_window(card, point), Color.GREEN, "the border at %s" % point)
	var scene := PackedScene.new()
	scene.pack(card)
	check_equal(add_node(scene.instantiate(), {visible = false}).get_theme_stylebox("focus"), style, "the style of a saved copy")
	card.release_focus()
	check_same_image(await capture_stable_frame(), unfocused, 2, "after the focus has left")
