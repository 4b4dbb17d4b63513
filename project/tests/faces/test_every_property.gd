extends "res://tests/support/card_case.gd"
## A node on a face and its plain twin get the same edits, one property at a time, and must look alike.

const HALF := Vector2i(200, 160)
const PLACE := Rect2(40, 40, 120, 80)
const CLASSES := ["Panel", "ColorRect", "NinePatchRect", "ProgressBar", "HScrollBar", "HSeparator", "LineEdit", "SpinBox",
		"ReferenceRect", "Label", "Button", "CheckBox", "CheckButton", "OptionButton", "LinkButton", "RichTextLabel",
		"TextureRect", "TextureButton", "TextureProgressBar", "HSlider", "Sprite2D", "Polygon2D", "Line2D", "TextEdit",
		"ScrollContainer", "HSplitContainer", "PanelContainer"]
## What all nodes inherit is tried on these alone.
const WITH_INHERITED := ["Button", "Sprite2D"]
const BASES := ["Node", "CanvasItem", "Control", "Node2D"]
## Masks and top-level nodes have tests of their own, and a threaded label is late by design.
const SKIPPED := ["clip_children", "top_level", "threaded"]

var art := TestTextures.create_quadrants(Vector2i(48, 32))


func before_each():
	size = Vector2(2 * HALF.x, HALF.y)
	await super()


func add_node_under_test(type: String, parent: Node) -> CanvasItem:
	var points := PackedVector2Array([Vector2.ZERO, Vector2(50, 5), Vector2(20, 40)])
	var wanted := {position = Vector2(30, 20), text = "Wag jy", texture = art, texture_normal = art, texture_progress = art,
			value = 40, polygon = points, points = points, editor_only = false, size = Vector2(70, 40)}
	var node: CanvasItem = ClassDB.instantiate(type)
	for property in wanted:
		node.set(property, wanted[property])
	if node is Container:
		for color in [Color.RED, Color.BLUE]:
			add_block(node, Rect2(), color, {custom_minimum_size = Vector2(30, 50)})
	return add_node(node, {}, add_holder(parent, {size = PLACE.size}))


## Null for a type that is not tried. `now` is null for a theme override that is not set.
func another_value(property: Dictionary, now):
	match property.type:
		TYPE_BOOL:
			return not now
		TYPE_INT:
			return (now + 1) % (property.hint_string.count(",") + 1) if property.hint == PROPERTY_HINT_ENUM else (now if now else 0) + 5
		TYPE_FLOAT:
			return now + 0.75
		TYPE_COLOR:
			return Color(0.2, 0.7, 1.0, 0.8)
		TYPE_VECTOR2:
			return now * 2.0 if "scale" in property.name else now + Vector2(7, -4)
		TYPE_RECT2:
			return Rect2(4, 4, 30, 20)
		TYPE_STRING:
			if property.name in ["text", "prefix", "suffix"]:
				return "Longer words, to wrap"
	return TestTextures.create_quadrants(Vector2i(90, 60)) if property.hint_string == "Texture2D" else null


func tried_properties(node: Node) -> Array:
	var skipped := SKIPPED.duplicate()
	for base in [] if node.get_class() in WITH_INHERITED else BASES:
		skipped.append_array(ClassDB.class_get_property_list(base, true).map(func(property): return property.name))
	return node.get_property_list().filter(func(property): return property.usage & PROPERTY_USAGE_EDITOR and property.name not in skipped)


func check_edit(node_pair: Array, property: String, value):
	var before = node_pair[0].get(property)
	await wait_frames()
	for twin in node_pair:
		twin.set(property, value)
	var image := await capture_frame()
	check_same_image(image.get_region(Rect2i(Vector2i(HALF.x, 0), HALF)), image.get_region(Rect2i(Vector2i.ZERO, HALF)), 4,
			"%s.%s" % [node_pair[0].get_class(), property])
	for twin in node_pair:
		twin.set(property, before)


func test_each_edit_shows_in_its_frame_as_on_a_plain_node():
	var halves := [0, 1].map(func(index): return add_holder(self, {position = Vector2(HALF.x * index, 0), size = Vector2(HALF), clip_contents = true}))
	for type in CLASSES:
		var parents := [add_holder(halves[0], {position = PLACE.position, size = PLACE.size}),
				add_card({position = PLACE.position, size = PLACE.size, tilt_degrees = EPSILON_TILT}, halves[1])]
		var node_pair := parents.map(func(parent): return add_node_under_test(type, parent))
		check(Pixels.get_lit_rect(await capture_stable_frame()).has_area(), type + " shows")
		for property in tried_properties(node_pair[0]):
			var value = another_value(property, node_pair[0].get(property.name))
			if value != null:
				await check_edit(node_pair, property.name, value)
		for parent in parents:
			parent.free()
	# The engine refuses some of the values.
	check_equal(error_log.take_entries().filter(func(entry): return "out of bounds" not in entry), [], "errors")
