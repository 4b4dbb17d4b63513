@tool
extends EditorInspectorPlugin
## Puts the tilt pad, and for a card the finish picker, above the properties of a card or stage.

const FinishPicker := preload("finish_picker.gd")
const Thumbnails := preload("finish_thumbnails.gd")
const TiltPad := preload("tilt_pad.gd")

const TILTING_CLASSES: PackedStringArray = ["TiltCard", "TiltCard2D", "TiltStage"]

var thumbnails: Thumbnails


func _can_handle(object: Object) -> bool:
	return object is CanvasItem and object.get_class() in TILTING_CLASSES


func _parse_category(object: Object, category: String) -> void:
	if category != object.get_class():
		return
	var pad := TiltPad.new()
	pad.target = object
	add_custom_control(pad)
	if "finishes" in object:
		var picker := FinishPicker.new()
		picker.card = object
		picker.thumbnails = thumbnails
		add_custom_control(picker)
