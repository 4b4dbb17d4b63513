@tool
extends "editor_case.gd"
## The tilt pad and the finish picker, worked with the pointer.


func open_gallery() -> Dictionary:
	var picker := in_inspector("FinishPicker")
	EditorInterface.get_inspector().scroll_vertical = 0
	await click_at(center_of(picker))
	var tiles := {}
	for tile: Button in find_all("Button", picker):
		tiles[tile.text] = tile
	return tiles


func pick(title: String):
	await click_at(center_of((await open_gallery())[title]))


func stack_of(card: Node) -> Array:
	var finishes: Array = card.finishes
	var describe := func(index): return "%s %.2f" % [finishes[index].resource_name, card.get_finish_amount(index)]
	return range(finishes.size()).map(describe)


func test_a_drag_on_the_pad_tilts_live_and_is_one_step_to_undo():
	await open("table.tscn")
	var card := await select("Foil")
	var pad := in_inspector("TiltPad")
	var before := await scene_picture()
	await move_pointer(center_of(pad))
	await set_button(true)
	await move_pointer(center_of(pad) + Vector2(pad.size.x / 4, -pad.size.y / 4))
	check_near(card.tilt_degrees, Vector2(24, 25), 2, "the tilt halfway to the top right")
	check(Pixels.get_max_difference(await scene_picture(), before) > 100, "the card moves during the drag")
	await screenshot("pad")
	await move_pointer(center_of(pad) + Vector2(-400, 400))
	await set_button(false)
	check_equal([card.tilt_degrees, history().get_history_count()], [Vector2(-45, -45), 1], "past the corner")
	await undo()
	check_equal(card.tilt_degrees, Vector2(-15, 5), "undone")
	await redo()
	check_equal(card.tilt_degrees, Vector2(-45, -45), "redone")


func test_escape_cancels_a_drag_and_a_right_click_lays_flat():
	await open("table.tscn")
	var stage := await select("Stage")
	await move_pointer(center_of(in_inspector("TiltPad")) + Vector2(30, 0))
	await set_button(true)
	check(stage.tilt_degrees.x > 0, "the press tilts")
	await press_key(KEY_ESCAPE)
	await set_button(false)
	check_equal([stage.tilt_degrees, history().has_undo()], [Vector2(0, -30), false], "cancelled")
	await set_button(true, MOUSE_BUTTON_RIGHT)
	await set_button(false, MOUSE_BUTTON_RIGHT)
	check_equal([stage.tilt_degrees, history().has_undo()], [Vector2.ZERO, true], "laid flat")


func test_the_gallery_has_a_picture_of_its_own_for_each_preset():
	await open("plain_part.tscn")
	add_node(TiltCard2D.new(), {name = "Card"}, scene).owner = scene
	await select("Card")
	var tiles := (await open_gallery()).values()
	var files := Array(DirAccess.get_files_at("res://addons/tiltcard/finishes"))
	var presets := files.filter(func(file): return file.ends_with(".tres"))
	check_equal(tiles.size(), presets.size(), "tiles")
	await wait_for(func(): return not tiles.back().icon.get_image().is_invisible(), "the last thumbnail", 60)
	await screenshot("picker")
	var seen := {}
	for tile: Button in tiles:
		var image := tile.icon.get_image()
		check(image.get_used_rect().size.x > 40, tile.text + " shows a card")
		check_equal(seen.get_or_add(image.get_data(), tile.text), tile.text, "the first tile with this picture")
	await press_key(KEY_ESCAPE)


func test_picking_adds_and_removes_with_undo_and_amounts_follow():
	await open("table.tscn")
	var card := await select("Foil")
	await pick("Burn")
	check_equal(stack_of(card), ["holographic 0.75", "burn 0.40"], "added")
	await pick("Holographic")
	check_equal(stack_of(card), ["burn 0.40"], "removed")
	await undo()
	check_equal(stack_of(card), ["holographic 0.75", "burn 0.40"], "undone")
	await undo()
	check_equal([stack_of(card), card.get_finish_amount(1)], [["holographic 0.75"], 1.0], "undone twice")


func test_a_full_stack_can_only_be_emptied():
	await open("table.tscn")
	var card := await select("Foil")
	var finishes: Array = card.finishes
	finishes.resize(8)
	card.finishes = finishes
	await wait_frames(2)
	var tiles := await open_gallery()
	check_equal(tiles.keys().filter(func(title): return not tiles[title].disabled), ["Holographic"], "tiles on offer")
	await press_key(KEY_ESCAPE)
