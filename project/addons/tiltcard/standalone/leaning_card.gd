@abstract
extends CanvasItem
## What card_tilt.gd and hover_3d.gd share: a material of the node's own, and an eased lean toward
## the pointer or the right stick. It goes on a TextureRect or a Sprite2D.

enum FollowStick { NEVER, WHEN_FOCUSED, ALWAYS }

const CardInput := preload("card_input.gd")
const CardLayout := preload("card_layout.gd")

# Nearer its aim than this, the lean moves no edge by a visible amount.
const SETTLED := 0.0005

## Whether the card follows the pointer and the stick.
@export var interactive := true
## When the right stick leans the card. It counts as focused if it or an ancestor has the focus.
@export var follow_stick := FollowStick.WHEN_FOCUSED
## How fast the lean closes on its aim, per second.
@export_range(0.1, 40.0, 0.1, "or_greater", "suffix:/s") var ease_rate := 8.0:
	set(value):
		if _accepts(is_finite(value) and value > 0.0, "ease_rate", value, "a finite number above 0"):
			ease_rate = value

var _own_material: ShaderMaterial
var _card_input: CardInput
var _rect := Rect2()
var _aim := Vector2.ZERO
var _lean := Vector2.ZERO


## The lean as drawn, -1..1 across the card on each axis.
func get_lean() -> Vector2:
	return _lean


## Eases toward `aim`, -1..1 across the card. Turn [member interactive] off to steer by code alone.
func aim_at(aim: Vector2) -> void:
	if _accepts(aim.is_finite(), "the aim", aim, "finite") and aim != _aim:
		_aim = aim
		set_process(true)


## The aim for a pointer at `point`, in the viewport's pixels.
func aim_for(point: Vector2) -> Vector2:
	return _from_viewport(point).clampf(-1.0, 1.0)


## Whether a pointer at `point` is on the drawn shape. A hovered card keeps its flat rectangle too,
## or the edge that turns away from the pointer would flicker.
func takes_pointer(point: Vector2, is_hovered: bool) -> bool:
	var place := _from_viewport(point)
	var is_on_flat := absf(place.x) <= 1.0 and absf(place.y) <= 1.0
	if _lean == Vector2.ZERO or (is_hovered and is_on_flat):
		return is_on_flat and _is_listening()
	return place.is_finite() and _is_listening() and Geometry2D.is_point_in_polygon(place, _outline())


func takes_stick() -> bool:
	if follow_stick == FollowStick.NEVER or not _is_listening():
		return false
	var focused: Node = get_viewport().gui_get_focus_owner()
	return follow_stick == FollowStick.ALWAYS or focused == self or (focused != null and focused.is_ancestor_of(self))


@abstract func _default_shader() -> Shader

## The uniform that carries the lean.
@abstract func _lean_uniform() -> StringName

@abstract func _lean_value() -> Vector2

## The flat card as drawn, in local pixels.
@abstract func _flat_size() -> Vector2

## Where a corner of the flat card is drawn. Both are -1..1 across the flat card.
@abstract func _seen(corner: Vector2) -> Vector2


# Notifications reach every script in the chain, so one that extends this need not call super.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_start()
		NOTIFICATION_EXIT_TREE:
			_stop()
		NOTIFICATION_DRAW:
			_measure()
		NOTIFICATION_PROCESS:
			_advance(get_process_delta_time())


func _start() -> void:
	if not _accepts(is_class("TextureRect") or is_class("Sprite2D"), "the node", get_class(), "a TextureRect or a Sprite2D"):
		return
	_adopt_material()
	# This is the only signal that a new material gives.
	property_list_changed.connect(_adopt_material)
	_card_input = CardInput.of(get_viewport())
	_card_input.add(self)


func _stop() -> void:
	if is_instance_valid(_card_input):
		property_list_changed.disconnect(_adopt_material)
		_card_input.remove(self)
	_card_input = null
	aim_at(Vector2.ZERO)


# A copy, because instances of a scene share their material and would all tilt together.
func _adopt_material() -> void:
	if material != null and material == _own_material:
		return
	var given := material as ShaderMaterial
	_own_material = null
	if material == null:
		_own_material = ShaderMaterial.new()
		_own_material.shader = _default_shader()
	elif _accepts(_has_uniform(given, _lean_uniform()), "material", material, "a ShaderMaterial with the uniform %s" % _lean_uniform()):
		_own_material = given.duplicate() as ShaderMaterial
	else:
		return
	material = _own_material
	_material_adopted()
	queue_redraw()


func _material_adopted() -> void:
	pass


func _measure() -> void:
	var signed := CardLayout.card_rect(self)
	_rect = signed.abs()
	_set_uniform(&"card_rect", Vector4(signed.position.x, signed.position.y, signed.size.x, signed.size.y))
	_show_lean()


func _advance(delta: float) -> void:
	if _lean != _aim:
		_lean = _aim + (_lean - _aim) * exp(-ease_rate * delta)
		if _lean.distance_to(_aim) < SETTLED:
			_lean = _aim
		_show_lean()
	# A script that extends this one may need its frames.
	set_process(_lean != _aim or _is_animated() or has_method(&"_process"))


func _is_animated() -> bool:
	return false


func _show_lean() -> void:
	_set_uniform(_lean_uniform(), _lean_value())


func _is_listening() -> bool:
	return interactive and _own_material != null and is_visible_in_tree() and can_process()


# To -1..1 across the flat card. Not finite if the card has no area.
func _from_viewport(point: Vector2) -> Vector2:
	var to_viewport := get_global_transform_with_canvas()
	if to_viewport.determinant() == 0.0:
		return Vector2.INF
	return 2.0 * (to_viewport.affine_inverse() * point - _rect.get_center()) / _flat_size()


func _outline() -> PackedVector2Array:
	return [_seen(Vector2(-1, -1)), _seen(Vector2(1, -1)), _seen(Vector2(1, 1)), _seen(Vector2(-1, 1))]


# The shaders' projection. `point` is from the card's centre, in the same unit as `distance`.
static func _project(point: Vector2, angles: Vector2, distance: float) -> Vector2:
	var turned := Basis.from_euler(Vector3(angles.y, angles.x, 0.0)) * Vector3(point.x, point.y, 0.0)
	return Vector2(turned.x, turned.y) / maxf(1.0 + turned.z / distance, 0.05)


static func _has_uniform(given: ShaderMaterial, uniform: StringName) -> bool:
	if given == null or given.shader == null:
		return false
	return given.shader.get_shader_uniform_list().any(func(entry: Dictionary) -> bool: return entry.name == uniform)


func _set_uniform(uniform: StringName, value: Variant) -> void:
	if _own_material:
		_own_material.set_shader_parameter(uniform, value)


# A material answers null for a uniform that is still at its default.
func _get_number(uniform: StringName, default: float) -> float:
	var value: Variant = _own_material.get_shader_parameter(uniform) if _own_material else null
	return value if value is float or value is int else default


## Reports a uniform outside `low`..`high`, and puts it back to its default.
func _check_uniform(uniform: StringName, low: float, high: float) -> void:
	var value := _get_number(uniform, low)
	if not _accepts(value >= low and value <= high, uniform, value, "from %s to %s" % [low, high]):
		_set_uniform(uniform, null)


func _accepts(is_valid: bool, what: String, value: Variant, rule: String) -> bool:
	if not is_valid:
		var node := str(get_path()) if is_inside_tree() else str(self)
		push_error("%s: %s is %s, but must be %s." % [node, what, value, rule])
	return is_valid
