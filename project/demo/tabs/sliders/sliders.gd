extends Control
## Drives one card from a panel, and lists the code that would do the same.

const Catalog := preload("../../parts/finish_catalog.gd")
const PropertySlider := preload("../../parts/property_slider.gd")
const MOTIONS: Array[String] = ["subtle", "snappy", "floaty", "heavy"]

var _sliders: Array[PropertySlider] = []

@onready var _card: TiltCard = %Card


func _ready() -> void:
	_sliders.assign(%Rows.get_children().filter(func(row: Node) -> bool: return row is PropertySlider))
	for row in _sliders:
		row.changed.connect(_list_code)
	for id in Catalog.ENTRIES:
		%Finish.add_item(id.capitalize())
	for id in MOTIONS:
		%Motion.add_item(id.capitalize())
	_on_finish_selected(0)


func _on_finish_selected(index: int) -> void:
	Catalog.apply(Catalog.ENTRIES.keys()[index], _card)
	for row in _sliders:
		row.read_target()
	_list_code()


func _on_motion_selected(index: int) -> void:
	_card.motion = load("res://addons/tiltcard/motions/%s.tres" % MOTIONS[index])
	_list_code()


func _list_code() -> void:
	var lines := PackedStringArray([
		"card.motion = %s" % _card.motion.resource_name.to_upper(),
		"card.finishes = [%s]" % _card.finishes[0].resource_name.to_upper(),
	])
	for row in _sliders:
		var is_amount := row.property.begins_with("finish_amount")
		var form := "card.set_finish_amount(0, %s)" if is_amount else "card.%s = %%s" % row.property.replace(":", ".")
		lines.append(form % String.num(row.slider.value, 2))
	%Code.text = "\n".join(lines)
