@tool
extends "editor_case.gd"
## The library is replaced while a scene of cards is open.

const EXTENSION := "res://addons/tiltcard/tiltcard.gdextension"
const LIBRARIES := "res://addons/tiltcard/bin/"


func values_of(object: Object) -> Dictionary:
	var values := {type = object.get_class()}
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			values[property.name] = object.get(property.name)
	return values


func all_values() -> Array:
	var resources: Array = [scene.get_node("Printed").motion]
	resources += scene.get_node("Sprite").finishes + scene.get_node("Foil").finishes
	return (resources + scene.find_children("*")).map(values_of)


func reload():
	# A linker leaves a new file under the old name.
	for file in DirAccess.get_files_at(LIBRARIES):
		DirAccess.copy_absolute(LIBRARIES + file, LIBRARIES + "new")
		DirAccess.rename_absolute(LIBRARIES + "new", LIBRARIES + file)
	# Not inside process_frame, whose emission would go on to call the library that is gone.
	await get_tree().create_timer(0).timeout
	check_equal(GDExtensionManager.reload_extension(EXTENSION), GDExtensionManager.LOAD_STATUS_OK, "reloading")
	# The editor's own check would also reload every script, and so end this test.
	GDExtensionManager.extensions_reloaded.emit()
	await wait_frames(6)
	check(not is_old_library_loaded(), "the old library is still in memory")


func is_old_library_loaded() -> bool:
	var maps := FileAccess.open("/proc/self/maps", FileAccess.READ)
	while not maps.eof_reached():
		if maps.get_line().match("*libtiltcard*(deleted)"):
			return true
	return false


func test_cards_keep_their_values_and_their_picture():
	await open("table.tscn")
	var card := await select("Printed")
	scene.get_node("Foil").set("finish_amount/0", 0.5)
	await wait_frames(4)
	var values := all_values()
	var before := await scene_picture()
	for attempt in 2:
		await reload()
		var after := all_values()
		for index in values.size():
			check_equal(after[index], values[index], "values")
		check_same_image(await scene_picture(), before, 2, "after a reload")
	await screenshot("reloaded")
	for change in [[card, "tilt_degrees", Vector2(-30, 0)], [card.get_node("Raised"), "depth", -30],
			[card.get_node("Paper"), "color", Color.WHITE], [scene.get_node("Stage"), "tilt_degrees", Vector2(20, 0)],
			[scene.get_node("Sprite").finishes[0], "mask_inverted", true]]:
		change[0].set(change[1], change[2])
		var now := await scene_picture()
		check(Pixels.get_max_difference(now, before) > 30, "a change of %s shows after a reload" % change[1])
		before = now


func test_a_scene_in_another_tab_is_whole_too():
	await open("table.tscn")
	await wait_frames(4)
	var before := await scene_picture()
	await open("plain.tscn")
	await reload()
	EditorInterface.open_scene_from_path(FOLDER + "table.tscn")
	await wait_frames(6)
	check_same_image(await scene_picture(), before, 2, "the other tab after a reload")
