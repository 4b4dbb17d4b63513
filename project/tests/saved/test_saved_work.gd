extends "res://tests/support/card_case.gd"
## Fixtures that stand for users' saved work. The files beside this script set every stored property
## of the current version: add a line for each new property. The files in format_1/ were written by
## the build of commit 9f56c29, as text and as binary, and must never be edited or saved again.

const CURRENT_DIRECTORY := "res://tests/saved/"
const FORMAT_1_DIRECTORY := "res://tests/saved/format_1/"
const ADDON_CLASS_PREFIX := "Tilt"

## A resource is given by its name, or by its file if it has none.
const BOTH_CARDS := {
	back_texture = "back", tilt_degrees = Vector2(12, -7), elevation = 9.0, camera_distance = 1.75,
	face_up = false, flip_axis = TiltCard.FLIP_AXIS_HORIZONTAL, interactive = false, max_tilt = Vector2(30, 5),
	lean = TiltCard.LEAN_AWAY, pointer_range = TiltCard.POINTER_RANGE_WINDOW, sensor = TiltCard.SENSOR_GYROSCOPE,
	motion = "lively", ignore_time_scale = true, glare = 0.5, specular = 0.375, specular_power = 12.0,
	shadow_enabled = true, shadow_color = Color(0.25, 0, 0.5, 0.75), shadow_offset = Vector2(3, 8),
	shadow_blur = 4.0, thickness = 6.0, edge_color = Color(0.5, 0.25, 0), face_update = TiltCard.FACE_UPDATE_MANUAL,
	face_margin = 40.0, finishes = ["stripes", null, "stripes"], finish_seed = 77,
	"finish_amount/0" = 0.25, "finish_amount/1" = 0.5, "finish_amount/2" = 0.0,
}

var format_1_values := {
	TiltCard = BOTH_CARDS.merged({
		texture = "front", expand_mode = TiltCard.EXPAND_FIT_WIDTH_PROPORTIONAL,
		stretch_mode = TiltCard.STRETCH_KEEP_ASPECT_CENTERED, flip_h = true, flip_v = true,
	}),
	TiltCard2D = BOTH_CARDS,
	TiltLayer = {depth = -18.0, side = TiltLayer.CARD_SIDE_BACK, window = Rect2(10, 20, 60, 50)},
	TiltStage = {tilt_degrees = Vector2(4, -25), camera_distance = 2.25},
	TiltMotion = {
		response_time = 0.75, bounce = 0.5, hover_lift = 24.0, hover_scale = 1.25, press_dip = 0.125,
		sway_degrees = Vector2(3, 2), sway_period = 6.0, drag_lean = 20.0, drag_roll = 11.0, flip_time = 1.5,
		flip_lift = 0.625,
	},
	TiltFinish = {
		shader = "stripes.gdshaderinc", animated = true, reach = 0.125, removes_card = true,
		mask_mode = TiltFinish.MASK_RECTANGLE, mask_texture = "mask", mask_rect = Rect2(0.125, 0.25, 0.5, 0.375),
		mask_softness = 0.25, mask_inverted = true, "parameter/width" = 0.5, "parameter/count" = 7,
		"parameter/upright" = true, "parameter/shift" = Vector2(0.25, 0.5),
		"parameter/ink" = Color(1, 0.5, 0.25, 0.75), "parameter/grain" = "grain",
	},
}
var expected := format_1_values.merged({TiltMotion = format_1_values.TiltMotion.merged({hover_reference_height = 200.0})}, true)


## One object of each class, by class name.
func open_files(directory: String, scene_extension := ".tscn", resource_extension := ".tres") -> Dictionary:
	var open := func(file: String): return ResourceLoader.load(directory + file, "", ResourceLoader.CACHE_MODE_IGNORE)
	var stage: Node = add_node(open.call("nodes" + scene_extension).instantiate())
	var objects := {}
	for object in [stage, open.call("motion" + resource_extension), open.call("finish" + resource_extension)] + stage.find_children("*"):
		objects[object.get_class()] = object
	return objects


func to_comparable(value):
	if value is Array:
		return Array(value).map(to_comparable)
	if value is Resource:
		return value.resource_name if value.resource_name else value.resource_path.get_file()
	# A gap in a stack is a null Object, which an Array does not take for null.
	return null if value == null else value


func check_values(objects: Dictionary, values := expected):
	for type in values:
		for property in values[type]:
			check_equal(to_comparable(objects[type].get(property)), values[type][property], "%s.%s" % [type, property])


func test_the_files_open_with_every_value():
	var objects := open_files(CURRENT_DIRECTORY)
	await wait_frames(3)
	check_values(objects)


func test_format_1_text_files_open_with_every_value():
	var objects := open_files(FORMAT_1_DIRECTORY)
	check_equal(objects.TiltMotion.hover_reference_height, 0.0, "its hover_lift is in pixels on any card")
	await wait_frames(3)
	check_values(objects, format_1_values)


func test_format_1_binary_files_open_with_every_value():
	var objects := open_files(FORMAT_1_DIRECTORY, ".scn", ".res")
	await wait_frames(3)
	check_values(objects, format_1_values)


func test_every_value_survives_another_save():
	var objects := open_files(CURRENT_DIRECTORY)
	var scratch := DirAccess.create_temp("tiltcard")
	var directory := scratch.get_current_dir() + "/"
	var scene := PackedScene.new()
	scene.pack(objects.TiltStage)
	var files := {"nodes.tscn": scene, "motion.tres": objects.TiltMotion, "finish.tres": objects.TiltFinish}
	for file in files:
		check_equal(ResourceSaver.save(files[file], directory + file), OK, "saving " + file)
	check_values(open_files(directory))


func test_the_files_set_every_stored_property_of_every_class():
	var objects := open_files(CURRENT_DIRECTORY)
	for type in ClassDB.get_class_list():
		if not type.begins_with(ADDON_CLASS_PREFIX) or not ClassDB.can_instantiate(type) or type.begins_with("TiltInputHook"):
			continue
		if not check(type in objects and type in expected, "no saved file holds a " + type):
			continue
		for property in ClassDB.class_get_property_list(type, true):
			if property.usage & PROPERTY_USAGE_STORAGE:
				var title := "%s.%s" % [type, property.name]
				var default = ClassDB.class_get_property_default_value(type, property.name)
				check(objects[type].get(property.name) != default, title + " is not set in the saved files")
				check(property.name in expected[type], title + " has no expected value")
