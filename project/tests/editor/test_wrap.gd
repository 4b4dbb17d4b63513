@tool
extends "editor_case.gd"
## "Wrap in TiltCard", from the scene dock's context menu and from Project > Tools.

const Wrap := preload("res://addons/tiltcard/editor/wrap.gd")


func menu_with(text: String, under: Node) -> Dictionary:
	for menu: PopupMenu in find_all("PopupMenu", under):
		for index in menu.item_count:
			if menu.get_item_text(index) == text:
				return {menu = menu, index = index}
	return {}


func choose(item: Dictionary):
	item.menu.id_pressed.emit(item.menu.get_item_id(item.index))
	item.menu.index_pressed.emit(item.index)
	item.menu.hide()
	await wait_frames(3)


func wrap_from_tools(path: NodePath) -> Node:
	var node := await select(path)
	await choose(menu_with("Wrap in TiltCard", find_all("MenuBar")[0]))
	return node


func open_context_menu(path: NodePath) -> Node:
	await select(path)
	var dock := find_all("SceneTreeDock")[0]
	var tree: Tree = find_all("Tree", dock).filter(func(found): return found.is_visible_in_tree())[0]
	await move_pointer(tree.global_position + tree.get_item_area_rect(tree.get_next_selected(null)).get_center())
	await set_button(true, MOUSE_BUTTON_RIGHT)
	await set_button(false, MOUSE_BUTTON_RIGHT)
	return dock


func check_undo_and_redo(text_before: String):
	var text_after := saved_text()
	await undo()
	check_equal(saved_text(), text_before, "the scene after undo")
	await redo()
	check_equal(saved_text(), text_after, "the scene after redo")
	await undo()
	saved_text()


func test_an_anchored_control_keeps_its_place_owner_and_links():
	await open("plain.tscn")
	var text := saved_text()
	var before := await scene_picture()
	var panel: Control = scene.get_node("Panel")
	var place := func(control): return [control.anchor_left, control.anchor_bottom, control.offset_right,
			control.grow_horizontal, control.z_index, control.get_index(), control.owner, control.get_rect()]
	var expected: Array = place.call(panel)
	var item := menu_with("Wrap in TiltCard", await open_context_menu("Panel"))
	await screenshot("wrap_menu")
	await choose(item)
	var card: TiltCard = scene.get_node("PanelCard")
	check_equal(place.call(card), expected, "the card's place")
	check_equal([panel.get_parent(), panel.owner, panel.size, panel.z_index], [card, scene, card.size, 0], "the panel")
	check_equal(EditorInterface.get_selection().get_selected_nodes(), [card], "the selection")
	check_same_image(await scene_picture(), before, 2, "wrapped")
	await screenshot("wrapped")
	var title: Control = scene.get_node("%Title")
	var button: Control = scene.get_node("Row/First")
	check_equal([title.get_node(title.focus_next), button.get_node(button.focus_next)], [button, title], "focus paths")
	var slide: Animation = scene.get_node("Player").get_animation("slide")
	check_equal(range(4).map(func(track): return str(slide.track_get_path(track))),
			["PanelCard:position:x", "PanelCard/Panel/Title:text", "PanelCard/Panel:color", "Row:modulate"], "tracks")
	await check_undo_and_redo(text)


func test_a_control_in_a_container_keeps_its_share():
	await open("plain.tscn")
	var text := saved_text()
	var rect: Rect2 = scene.get_node("Row/First").get_global_rect()
	var button := await wrap_from_tools("Row/First")
	var card: TiltCard = scene.get_node("Row/FirstCard")
	check_equal([card.get_global_rect(), button.get_global_rect()], [rect, rect], "rectangles")
	check_equal([card.size_flags_horizontal, card.size_flags_vertical, card.size_flags_stretch_ratio],
			[SIZE_EXPAND_FILL, SIZE_SHRINK_CENTER, 2.0], "size flags")
	await check_undo_and_redo(text)


func test_a_node_2d_gets_a_tilt_card_2d():
	await open("plain.tscn")
	var text := saved_text()
	var art: Node2D = scene.get_node("Art")
	var placed := art.transform
	await choose(menu_with("Wrap in TiltCard2D", await open_context_menu("Art")))
	check_equal(art.get_parent().get_class(), "TiltCard2D", "the parent")
	check_equal([art.get_parent().transform, art.transform], [placed, Transform2D.IDENTITY], "transforms")
	await check_undo_and_redo(text)


func test_an_instanced_scene_is_wrapped_whole_and_not_in_part():
	await open("plain.tscn")
	var text := saved_text()
	var inner := await wrap_from_tools("Part/Inner")
	check(not history().has_undo(), "a node of another scene was wrapped")
	var part := await wrap_from_tools("Part")
	check_equal([part.get_parent().name, part.owner, inner.owner], [&"PartCard", scene, part], "owners")
	await check_undo_and_redo(text)


## Wraps the nodes at `paths` of card_scene.tscn, and checks that the picture is kept and that the card covers the art.
func check_wrap(paths: Array, card_path: NodePath, art_rect: Rect2):
	await open("card_scene.tscn")
	var text := saved_text()
	var before := await scene_picture()
	await select(paths[0])
	for path in paths:
		EditorInterface.get_selection().add_node(scene.get_node(path))
	await choose(menu_with("Wrap in TiltCard", find_all("MenuBar")[0]))
	var card: TiltCard = scene.get_node(card_path)
	check_equal(card.get_global_rect(), art_rect, "the card's rectangle")
	check_same_image(await scene_picture(), before, 2, "wrapped")
	var player: AnimationPlayer = scene.get_node("Player")
	for track in 2:
		var target := scene.get_node(NodePath(player.get_animation("pulse").track_get_path(track).get_concatenated_names()))
		check(target is ColorRect and target.self_modulate.a == 1.0, "track %d leads to a visible ColorRect" % track)
	card.tilt_degrees = Vector2(40, 0)
	check(Pixels.get_max_difference(await scene_picture(), before) > 100, "the card tilts its content")
	card.tilt_degrees = Vector2.ZERO
	await check_undo_and_redo(text)


func test_a_scene_root_gets_a_card_for_its_drawing_and_children():
	await check_wrap(["."], "Card", Rect2(0, 0, 600, 300))


func test_siblings_share_one_card_and_a_badge_stays_where_it_is():
	await check_wrap(["Badge", "Art"], "Card", Rect2(30, 40, 150, 210))


func test_a_small_control_gets_a_card_as_large_as_its_art():
	await check_wrap(["Anchor"], "Anchor/Card", Rect2(225, 45, 150, 210))


func test_siblings_in_a_box_or_apart_keep_the_picture():
	await open("siblings_scene.tscn")
	var before := await scene_picture()
	check("overlaps" in Wrap.get_refusal([scene.get_node("Left"), scene.get_node("Badge")]), "a sibling that is drawn in between")
	for paths in [["Rows/Title", "Rows/Art"], ["Grid/First", "Grid/Second"], ["Left", "Right"]]:
		var parent: Node = (await select(paths[0])).get_parent()
		EditorInterface.get_selection().add_node(scene.get_node(paths[1]))
		Wrap.wrap_selection()
		check_equal(parent.get_node("Card").find_children(paths[1].get_file()).size(), 1, "%s is on the card" % paths[1])
		check_same_image(await scene_picture(), before, 2, "after wrapping %s" % [paths])


func test_a_container_root_keeps_its_layout():
	await open("panel_scene.tscn")
	var text := saved_text()
	var before := await scene_picture()
	await wrap_from_tools(".")
	check(scene.has_node("Card/Face/Art"), "the child is on the card")
	check_same_image(await scene_picture(), before, 2, "wrapped")
	await check_undo_and_redo(text)


func test_what_cannot_be_wrapped_says_why():
	await open("plain_heir.tscn")
	var reasons := {".": "another scene", "Inner": "another scene"}
	for path in reasons:
		check(reasons[path] in Wrap.get_refusal([scene.get_node(path)]), "the reason for " + path)
	check("Select the" in Wrap.get_refusal([]), "the reason with no selection")
	check_equal(Wrap.get_refusal([scene.get_node("Own")]), "", "an inherited scene's own node")
	check_equal(menu_with("Wrap in TiltCard2D", await open_context_menu("Inner")), {}, "the menu's offer")
	await press_key(KEY_ESCAPE)
