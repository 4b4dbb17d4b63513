extends "scripted_demo.gd"
## Plays each tab of the showcase with a scripted pointer, and saves demo_<tab>.png for each.

const Showcase := preload("../showcase.gd")

var showcase: Showcase


func _run() -> void:
	# Software drawing is slow, and the motion is the same in longer steps.
	Engine.time_scale = 4.0
	open_showcase()
	for tab in showcase.tabs.tab_count:
		var title := showcase.tabs.get_tab_title(tab).to_lower()
		showcase.tabs.current_tab = tab
		await pointer.wait(0.4)
		await call("play_" + title)
		save(await picture(), "demo_" + title)


func open_showcase() -> void:
	showcase = (load("res://demo/showcase.tscn") as PackedScene).instantiate()
	root.add_child(showcase)


func part(path: NodePath) -> Control:
	return showcase.page.get_node(path)


func play_collection() -> void:
	await pointer.glide(Pointer.on(part("%Grid/Radiant/Card"), Vector2(0.8, 0.3)))
	await pointer.glide(Pointer.on(part("%Preview"), Vector2(0.12, 0.25)))
	await pointer.wait(0.4)


func play_layers() -> void:
	await pointer.reach(part("%Card/%Rekindle"))
	await pointer.click()
	await pointer.glide(Pointer.on(part("%Card"), Vector2(0.92, 0.7)))
	await pointer.wait(0.4)


func play_table() -> void:
	await pointer.wait(0.6)
	await drag_to_slot(2, part("%Slots/Slot2"))
	await pointer.hold(false)
	await pointer.glide(Pointer.on(part("%Played/Rival2/Face")))
	await pointer.click()
	await pointer.glide(Pointer.on(part("%Played/Rival1/Face")), 0.3)
	await pointer.click(MOUSE_BUTTON_RIGHT)
	await drag_to_slot(2, part("%Slots/Slot4"), 0.25)


func drag_to_slot(index: int, slot: Control, seconds := 0.5) -> void:
	await pointer.glide(Pointer.on(part("%Hand").get_child(index), Vector2(0.4, 0.4)), seconds)
	await pointer.hold(true)
	await pointer.glide(Pointer.on(slot), seconds)


func play_inventory() -> void:
	await pointer.hold(false)
	for index: int in [8, 3]:
		await pointer.glide(Pointer.on(part("%Grid").get_child(index), Vector2(0.8, 0.75)))
		await pointer.click()
	await pointer.wait(0.5)


func play_menu() -> void:
	await pointer.reach(part("%Frost"))
	await pointer.click()
	await pointer.glide(Vector2(1180, 600))
	await pointer.wait(0.5)


func play_sliders() -> void:
	var slider := part("%Rows/Thickness/Slider")
	await pointer.glide(Pointer.on(slider, Vector2(0.2, 0.5)))
	await pointer.hold(true)
	await pointer.glide(Pointer.on(slider, Vector2(0.5, 0.5)))
	await pointer.hold(false)
