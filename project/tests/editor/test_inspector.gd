@tool
extends "editor_case.gd"
## What the inspector and the scene dock show of the classes.


func shown_of(properties: Array) -> Array:
	return properties.filter(func(property): return property in inspector_rows())


func check_shown_only_when(object: Object, properties: Array, switch: String, value):
	EditorInterface.inspect_object(object)
	await wait_frames(2)
	check_equal(shown_of(properties), [], "shown before %s is set" % switch)
	object.set(switch, value)
	await wait_frames(3)
	check_equal(shown_of(properties), properties, "shown once %s is set" % switch)


func dock_item(node: Node) -> TreeItem:
	var dock := find_all("SceneTreeDock")[0]
	var editor: Node = find_all("SceneTreeEditor", dock).filter(func(found): return found.is_visible_in_tree())[0]
	var item: TreeItem = find_all("Tree", editor)[0].get_root()
	while item and item.get_metadata(0) != node.get_path():
		item = item.get_next_in_tree()
	return item


## The tooltips of the buttons on a node's row, of which a warning is one.
func warning_on(node: Node) -> String:
	var item := dock_item(node)
	var tooltips := range(item.get_button_count(0)).map(func(index): return item.get_button_tooltip_text(0, index))
	return " ".join(" ".join(tooltips).replace("\n", " ").split(" ", false))


func add_to_scene(node: Node, parent: Node = null) -> Node:
	node.name = node.get_class()
	add_node(node, {}, parent if parent else scene).owner = scene
	return node


func test_each_class_has_its_own_icon():
	await open("table.tscn")
	var icons := {Printed = "tilt_card", Sprite = "tilt_card_2d", Stage = "tilt_stage", "Printed/Raised" = "tilt_layer"}
	for path in icons:
		var shown := dock_item(scene.get_node(NodePath(path))).get_icon(0)
		check_equal(shown.resource_path.get_file(), icons[path] + ".svg", path)
	var extension := ConfigFile.new()
	extension.load("res://addons/tiltcard/tiltcard.gdextension")
	for type in CLASSES:
		var icon: Texture2D = load("res://addons/tiltcard/".path_join(extension.get_value("icons", type)))
		check_equal(icon.get_size(), Vector2(16, 16), type)


func test_properties_are_hidden_when_they_do_not_apply():
	await open("table.tscn")
	var card: TiltCard = await select("Printed")
	card.interactive = false
	await check_shown_only_when(card, ["max_tilt", "lean", "pointer_range", "sensor"], "interactive", true)
	await check_shown_only_when(card, ["shadow_color", "shadow_offset", "shadow_blur"], "shadow_enabled", true)
	await check_shown_only_when(card, ["finish_seed", "finish_amount/0"], "finishes", scene.get_node("Foil").finishes)
	await check_shown_only_when(card, ["expand_mode", "stretch_mode"], "back_texture", TestTextures.create_solid(Vector2i.ONE))
	await check_shown_only_when(TiltFinish.new(), ["mask_rect", "mask_softness", "mask_inverted"], "mask_mode", 2)
	await select("Stage/Row/Lifted")
	check("camera_distance" not in inspector_rows(), "a card on a stage shows a camera of its own")


func test_numbers_have_ranges_and_units():
	await open("table.tscn")
	await select("Foil")
	for section in find_all("EditorInspectorSection", EditorInterface.get_inspector()):
		section.unfold()
	await screenshot("inspector")
	var rows := inspector_rows()
	var units := {tilt_degrees = "°", max_tilt = "°", elevation = "px", shadow_offset = "px", thickness = "px"}
	for property in units:
		check_equal(find_all("EditorSpinSlider", rows[property])[0].suffix.strip_edges(), units[property], property)
	var amount: Range = find_all("EditorSpinSlider", rows["finish_amount/0"])[0]
	check_equal([amount.min_value, amount.value, amount.max_value], [0.0, 0.75, 1.0], "the amount's slider")
	EditorInterface.get_inspector().ensure_control_visible(rows["finish_amount/0"])
	await screenshot("inspector_end")
	EditorInterface.inspect_object(scene.get_node("Sprite").finishes[0])
	await screenshot("inspector_finish")


func test_mistakes_show_on_the_node_with_their_remedy_until_mended():
	await open("plain_part.tscn")
	var card := add_to_scene(TiltCard.new())
	var layer := add_to_scene(TiltLayer.new())
	await wait_frames(2)
	var remedies := {card: "Give it a texture", layer: "Move it there"}
	for node in remedies:
		await wait_for(func(): return remedies[node] in warning_on(node), "'%s'" % remedies[node], 2)
	await screenshot("warnings")
	card.texture = TestTextures.create_solid(Vector2i(20, 28))
	layer.reparent(card)
	await wait_frames(2)
	for node in remedies:
		await wait_for(func(): return remedies[node] not in warning_on(node), "the end of '%s'" % remedies[node], 2)


func test_every_pose_and_amount_can_be_keyed_and_played():
	await open("table.tscn")
	var player: AnimationPlayer = add_to_scene(AnimationPlayer.new())
	var animation := Animation.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("pose", animation)
	await select("AnimationPlayer")
	add_cleanup(find_all("AnimationPlayerEditor")[0].hide)
	var keyed := {
		"Foil": {
			tilt_degrees = Vector2(9, 8), elevation = 7.0, camera_distance = 3.0, face_up = false,
			"finish_amount/0" = 0.25,
		},
		"Sprite": {tilt_degrees = Vector2(1, 2), "finish_amount/0" = 0.5},
		"Stage": {tilt_degrees = Vector2(5, 6)},
		"Printed/Raised": {depth = 4.0},
	}
	for path in keyed:
		var node := await select(path)
		for property in keyed[path]:
			await key(node, property, keyed[path][property], animation)
	await screenshot("keyed")
	player.play("pose")
	player.advance(0)
	for path in keyed:
		for property in keyed[path]:
			check_equal(scene.get_node(path).get(property), keyed[path][property], "%s:%s played" % [path, property])


## Keys `value` with the key button of the property's row, and puts the old value back.
func key(node: Node, property: String, value, animation: Animation):
	var row: EditorProperty = inspector_rows()[property]
	check(row.keying, property + " has a key button")
	# With a track there already, the editor asks nothing.
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, "%s:%s" % [scene.get_path_to(node), property])
	var before = node.get(property)
	animation.track_insert_key(track, 0.5, before)
	node.set(property, value)
	row.property_keyed.emit(property, false)
	await wait_frames(2)
	check_equal(animation.track_get_key_count(track), 2, "keys of " + property)
	node.set(property, before)
