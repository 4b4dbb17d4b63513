extends "scripted_demo.gd"
## Saves motion_hover.png, motion_drag.png and motion_flip.png, to judge the motion presets by.
## Each has a row for each preset, and a column for each twentieth of a second.

const CARD := preload("../parts/creature_card.tscn")
const PRESETS: Array[String] = ["subtle", "snappy", "floaty", "heavy"]
const CARD_SIZE := Vector2(150, 210)
const HOME := Vector2(200, 200)
const CELL := Vector2i(230, 300)
const COLUMNS := 14
const FRAMES_PER_COLUMN := 3

var _card: TiltCard


func _run() -> void:
	for action: String in ["hover", "drag", "flip"]:
		var sheet := Image.create(CELL.x * COLUMNS, CELL.y * PRESETS.size(), false, Image.FORMAT_RGBA8)
		for row in PRESETS.size():
			await _add_card(PRESETS[row])
			call("_" + action)
			await _fill_row(sheet, row)
			_card.free()
		save(sheet, "motion_" + action)


func _add_card(preset: String) -> void:
	await pointer.glide(Vector2.ZERO, 0.01)
	_card = CARD.instantiate()
	_card.motion = load("res://addons/tiltcard/motions/%s.tres" % preset)
	_card.position = HOME
	_card.size = CARD_SIZE
	root.add_child(_card)
	await pointer.wait(0.1)


func _fill_row(sheet: Image, row: int) -> void:
	for column in COLUMNS:
		for frame in FRAMES_PER_COLUMN:
			await process_frame
		var image := await picture()
		image.convert(Image.FORMAT_RGBA8)
		var around_card := Rect2i(_card.get_rect().get_center() - CELL / 2.0, CELL)
		sheet.blit_rect(image, around_card, CELL * Vector2i(column, row))


func _hover() -> void:
	pointer.glide(HOME + CARD_SIZE * Vector2(0.95, 0.2), 0.01)


func _drag() -> void:
	_card.create_tween().set_trans(Tween.TRANS_SINE).tween_property(_card, ^"position:x", HOME.x + 320.0, 0.3)


func _flip() -> void:
	_card.flip()
