extends "route.gd"
## A tilting shader with a material for each card. A card of Controls goes through a SubViewport.

var _shader: Shader
var _code: String
## As `_code`, and it applies the modulate, which one peer ignores.
var _tinted_code: String
var _is_live: bool
## Such a shader draws inside its node, which must be a quarter larger than the card.
var _casts_rays: bool
var _uniform: StringName
var _swing := Vector2(24, 18)
var _materials: Array[ShaderMaterial] = []


func _init(route_title: String, shader: Shader, is_live := true) -> void:
	title = route_title
	_shader = shader
	_code = shader.code.replace('#include "', '#include "%s/' % shader.resource_path.get_base_dir())
	_tinted_code = _code if shader.resource_path or "* COLOR" in _code else _add_modulate(_code)
	_is_live = is_live
	_casts_rays = shader.get_shader_uniform_list().any(func(uniform: Dictionary) -> bool: return uniform.name == "tilt_degrees")
	_uniform = &"tilt_degrees" if _casts_rays else &"_mousePos"


func create_card(work: Work, index: int) -> Control:
	var rect := Rect2(work.get_position(index), work.card_size)
	var card := _create_texture_rect(null, rect)
	if work.content == Work.Content.TEXTURE:
		card.texture = Content.get_texture(work, index)
	else:
		card.texture = _add_viewport(card, work, index).get_texture()
	if _casts_rays:
		card.position -= work.card_size / 8.0
		card.size = work.card_size * 1.25
	else:
		# It places its corners by the texture's size.
		card.size = card.texture.get_size()
		card.scale = work.card_size / card.size
		_swing = card.size * Vector2(0.6, 0.45)
	var material := ShaderMaterial.new()
	var is_tinted := work.own_modulates or work.has_shadow or work.has_edge
	var keeps_shader := work.stacks.is_empty() and not is_tinted
	material.shader = _shader if keeps_shader else _get_shader(_tinted_code if is_tinted else _code, work, index)
	card.material = material
	_store(_materials, index, material)
	if work.has_shadow:
		_add_copy(card, SHADOW_OFFSET, SHADOW_COLOR)
	if work.has_edge:
		_add_copy(card, EDGE_OFFSET, EDGE_COLOR)
	if work.lifts:
		_add_lift(card)
	if work.drive == Work.Drive.POINTER:
		card.gui_input.connect(_follow_pointer.bind(card))
	return card


func move_cards(phase: float) -> void:
	var swing_x := _swing.x
	var swing_y := _swing.y
	for material in _materials:
		phase += STAGGER
		material.set_shader_parameter(_uniform, Vector2(swing_x * sin(phase), swing_y * cos(phase)))


func get_animated_property(card: Control) -> Array:
	(card.material as ShaderMaterial).set_shader_parameter(_uniform, -_swing)
	return ["material:shader_parameter/" + _uniform, -_swing, _swing]


func clear() -> void:
	super()
	_materials.clear()


## `code` must end with its fragment function.
static func _add_modulate(code: String) -> String:
	var body := code.left(code.rfind("}")) + "COLOR *= bench_tint; }"
	return body.replace("void vertex() {", "varying vec4 bench_tint;\nvoid vertex() { bench_tint = COLOR;")


func _add_viewport(card: Control, work: Work, index: int) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = work.card_size
	viewport.disable_3d = true
	viewport.transparent_bg = true
	# This is the default, and it skips a card that is off the screen.
	viewport.render_target_update_mode = SubViewport.UPDATE_WHEN_VISIBLE if _is_live else SubViewport.UPDATE_ONCE
	viewport.add_child(_create_face(work, index))
	card.add_child(viewport)
	return viewport


func _follow_pointer(event: InputEvent, card: Control) -> void:
	if event is InputEventMouse:
		var across := (event as InputEventMouse).position / card.size * 2.0 - Vector2.ONE
		(card.material as ShaderMaterial).set_shader_parameter(_uniform, across * _swing)
