@tool
extends EditorContextMenuPlugin
## Offers "Wrap in TiltCard" in the scene dock's context menu, where it can be done.

const Wrap := preload("wrap.gd")


func _popup_menu(_paths: PackedStringArray) -> void:
	var selected := EditorInterface.get_selection().get_selected_nodes()
	if not Wrap.get_refusal(selected).is_empty():
		return
	var card_class := Wrap.get_card_class(selected)
	var icon_file := "tilt_card.svg" if card_class == "TiltCard" else "tilt_card_2d.svg"
	var icon: Texture2D = load("res://addons/tiltcard/icons/" + icon_file)
	add_context_menu_item("Wrap in " + card_class, _wrap, icon)


func _wrap(_nodes: Array) -> void:
	Wrap.wrap_selection()
