extends "leaning_card.gd"
## Drives card_tilt.gdshader on a TextureRect or Sprite2D: the edge under the pointer rises.

# As in card_tilt.gdshaderinc and finish_input.gdshaderinc.
const DEFAULT_DEPTH := 2.5
const DEFAULT_MARGIN := 0.1
const FINISH_LOOP_SECONDS := 1024.0

## The tilt with the pointer on an edge, in degrees. Zero locks an axis; a negative angle sinks the edge.
@export var max_tilt := Vector2(22.0, 16.0):
	set(value):
		if _accepts(absf(value.x) < 90.0 and absf(value.y) < 90.0, "max_tilt", value, "between -90 and 90 degrees"):
			max_tilt = value
			_show_lean()
## Whether a finish's clock runs. Turn it off for reduced motion, or to set the clock yourself.
@export var animate_finish := true:
	set(value):
		animate_finish = value
		_read_clock()

var _has_clock := false
var _clock := 0.0


func _default_shader() -> Shader:
	return preload("card_tilt.gdshader")


func _lean_uniform() -> StringName:
	return &"tilt_degrees"


func _lean_value() -> Vector2:
	return Vector2(_lean.x, -_lean.y) * max_tilt


func _flat_size() -> Vector2:
	return _rect.size * (1.0 - 2.0 * _get_number(&"tilt_margin", DEFAULT_MARGIN))


func _seen(corner: Vector2) -> Vector2:
	var half := _rect.size / 2.0
	var distance := _get_number(&"tilt_depth", DEFAULT_DEPTH) * _rect.size.y
	return _project(corner * half, _lean_value() * deg_to_rad(1.0), distance) / half


func _material_adopted() -> void:
	_check_uniform(&"tilt_depth", 0.05, 1000000.0)
	_check_uniform(&"tilt_margin", 0.0, 0.475)
	_has_clock = _has_uniform(_own_material, &"finish_clock")
	_read_clock()


func _is_animated() -> bool:
	return _has_clock and animate_finish


func _advance(delta: float) -> void:
	super(delta)
	if _is_animated():
		_clock += delta
		_set_uniform(&"finish_clock", _clock)
		_set_uniform(&"finish_loop_clock", fposmod(_clock, FINISH_LOOP_SECONDS))


# The material's clock is the one that counts, until this script next advances it.
func _read_clock() -> void:
	if _has_clock:
		_clock = _get_number(&"finish_clock", 0.0)
		_set_uniform(&"finish_loop_clock", null)
		set_process(true)
