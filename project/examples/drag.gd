extends TiltCard
## Follows the pointer while the left button is held on it.


func _gui_input(event: InputEvent) -> void:
	var move := event as InputEventMouseMotion
	if move and move.button_mask & MOUSE_BUTTON_MASK_LEFT:
		position += move.relative
