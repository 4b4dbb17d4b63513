extends Control
## A settings menu of ordinary Controls. Nothing here knows that it is tilted.

@onready var _card: TiltCard = %Card


func _ready() -> void:
	%ReducedMotion.set_pressed_no_signal(TiltMotion.is_motion_reduced())
	%FullScreen.set_pressed_no_signal(get_window().mode == Window.MODE_FULLSCREEN)
	%Frost.grab_focus()


func _on_frost_toggled(is_on: bool) -> void:
	create_tween().tween_property(_card, ^"finish_amount/0", 0.5 if is_on else 0.0, 0.8)


func _on_reduced_motion_toggled(is_on: bool) -> void:
	TiltMotion.set_reduced_motion(TiltMotion.REDUCED_MOTION_ON if is_on else TiltMotion.REDUCED_MOTION_OFF)


func _on_full_screen_toggled(is_on: bool) -> void:
	get_window().mode = Window.MODE_FULLSCREEN if is_on else Window.MODE_WINDOWED


func _on_card_flipped() -> void:
	var button: Button = %Save if _card.face_up else %Return
	button.grab_focus()
