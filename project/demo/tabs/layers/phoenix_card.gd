extends TiltCard
## A card made of Controls, with a button that raises its power.

## Multiplies the depth of each layer that floats above the face.
@export var depth_scale := 1.0

var power := 5


func _ready() -> void:
	for child in get_children():
		var layer := child as TiltLayer
		if layer and layer.depth > 0.0:
			layer.depth *= depth_scale


func _on_rekindle_pressed() -> void:
	power += 1
	%Power.text = str(power)
	punch(0.5, Vector2.DOWN)
