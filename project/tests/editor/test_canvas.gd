@tool
extends "editor_case.gd"
## Cards in the editor's 2D view.


func check_scene_color(image: Image, card: CanvasItem, point: Vector2, expected: Color, what: String):
	var actual := Pixels.get_color(image, in_scene_picture(card, point))
	check(Pixels.get_color_difference(actual, expected) <= 2, "%s: got %s, expected %s" % [what, actual, expected])


func test_the_pose_previews_live():
	await open("table.tscn")
	var card: TiltCard = await select("Printed")
	card.glare = 0
	var near_edge := Vector2(8, 105)
	await screenshot("table")
	card.tilt_degrees = Vector2.ZERO
	var image := await scene_picture()
	check_scene_color(image, card, near_edge, Color.BLUE, "the flat card's edge")
	check_scene_color(image, card, Vector2(75, 40), Color.RED, "the flat card's layer")
	var background := Pixels.get_color(image, in_scene_picture(card, Vector2(-15, 105)))
	card.tilt_degrees = Vector2(55, 0)
	image = await scene_picture()
	check_scene_color(image, card, near_edge, background, "where the edge was")
	check_scene_color(image, card, card.face_to_local(near_edge), Color.BLUE, "where the edge is")
	card.face_up = false
	check_scene_color(await scene_picture(), card, Vector2(75, 105), Color.GREEN, "the back")


func test_an_edit_to_a_child_of_a_tilted_card_shows():
	await open("table.tscn")
	var card: TiltCard = scene.get_node("Printed")
	card.glare = 0
	await wait_frames(2)
	card.get_node("Paper").color = Color.YELLOW
	check_scene_color(await scene_picture(), card, Vector2(75, 105), Color.YELLOW, "a new colour")
	card.get_node("Raised/Gem").position = Vector2(55, 85)
	card.get_node("Raised").depth = 0.001
	check_scene_color(await scene_picture(), card, Vector2(75, 105), Color.RED, "a moved child")


func test_a_click_selects_a_child_of_a_tilted_card_and_leans_nothing():
	await open("table.tscn")
	var button: Control = scene.get_node("Printed/Paper/Play")
	# The editor picks the last node in the tree under the pointer, and these fill the card.
	for cover in ["Printed/Raised", "Printed/Back", "Printed/Back/Pattern"]:
		scene.get_node(cover).set_meta("_edit_lock_", true)
	await click_at(in_window(button, button.size / 2))
	check_equal(EditorInterface.get_selection().get_selected_nodes(), [button], "the selection")
	check_equal(scene.get_node("Printed").get_current_tilt(), Vector2(25, 10), "the tilt")
	var sprite: Node2D = scene.get_node("Sprite")
	await click_at(in_window(sprite, Vector2.ZERO))
	check_equal(EditorInterface.get_selection().get_selected_nodes(), [sprite], "the selection")


func test_a_saved_scene_holds_nothing_of_the_workings():
	await open("table.tscn")
	var before := stored_in(scene.scene_file_path)
	await move_pointer(in_window(scene.get_node("Printed"), Vector2(20, 20)))
	saved_text()
	var after := stored_in(scene.scene_file_path)
	check_equal(after.keys(), before.keys(), "the nodes")
	for path in before:
		# An amount has no default that the saver knows of, so it is always written.
		var allowed: Array = before[path].keys() + ["finish_amount/0"]
		var added: Array = after[path].keys().filter(func(key): return key not in allowed)
		check_equal(added, [], "properties added to %s" % path)
		for key in before[path]:
			check_equal(after[path].get(key), before[path][key], "%s:%s" % [path, key])


func stored_in(file: String) -> Dictionary:
	var state: SceneState = ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE).get_state()
	var nodes := {}
	for node in state.get_node_count():
		var values := {connections = state.get_connection_count(), groups = state.get_node_groups(node)}
		for index in state.get_node_property_count(node):
			var value = state.get_node_property_value(node, index)
			var shape = value.size() if value is Array else value.get_class() if value is Object else value
			values[str(state.get_node_property_name(node, index))] = shape
		nodes[state.get_node_path(node)] = values
	return nodes


func test_a_cards_own_scene_tab_can_be_left_and_returned_to():
	await open("table.tscn")
	var before := await scene_picture()
	await open("plain.tscn")
	check(Pixels.get_max_difference(await scene_picture(), before) > 100, "the other tab looks different")
	EditorInterface.open_scene_from_path(FOLDER + "table.tscn")
	await wait_frames(4)
	check_same_image(await scene_picture(), before, 2, "back on the tab")
