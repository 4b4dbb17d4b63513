extends Control
## Burns a card away and brings it back, by animating its amount of the third finish.


func _on_stacked_pressed() -> void:
	var fire := create_tween()
	fire.tween_property($Stacked, ^"finish_amount/2", 1.0, 1.5)
	fire.tween_property($Stacked, ^"finish_amount/2", 0.0, 0.5).set_delay(0.5)
