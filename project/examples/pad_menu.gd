extends Control
## A pad can only move a focus that is already somewhere.


func _ready() -> void:
	$Row/Sword.grab_focus()
