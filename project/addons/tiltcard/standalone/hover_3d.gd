extends "leaning_card.gd"
## Drives hover_3d.gdshader on a TextureRect or Sprite2D: the edge under the pointer sinks.

# As in hover_3d.gdshader.
const DEFAULT_TILT_SCALE := 0.35
const CAMERA_DISTANCE := 2.0


func _default_shader() -> Shader:
	return preload("hover_3d.gdshader")


func _lean_uniform() -> StringName:
	return &"_mousePos"


func _lean_value() -> Vector2:
	return _lean * _rect.size / 2.0


func _flat_size() -> Vector2:
	return _rect.size


func _seen(corner: Vector2) -> Vector2:
	var angles := Vector2(-_lean.x, _lean.y) * _get_number(&"_tilt_Scale", DEFAULT_TILT_SCALE)
	return 2.0 * _project(corner / 2.0, angles, CAMERA_DISTANCE)


func _material_adopted() -> void:
	_check_uniform(&"_tilt_Scale", -10.0, 10.0)
