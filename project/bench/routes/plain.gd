extends "route.gd"
## Nodes that do not tilt. They move by a pixel or two instead.

var _cards: Array[Control] = []
var _positions: Array[Vector2] = []
var _shadow_style := StyleBoxFlat.new()
var _stack_materials: Dictionary[Shader, ShaderMaterial] = {}


func _init() -> void:
	title = "plain"
	_shadow_style.draw_center = false
	_shadow_style.set_corner_radius_all(5)
	_shadow_style.shadow_color = SHADOW_COLOR
	_shadow_style.shadow_offset = SHADOW_OFFSET
	_shadow_style.shadow_size = 10


func create_card(work: Work, index: int) -> Control:
	var card: Control
	if work.content == Work.Content.TEXTURE:
		card = _create_texture_rect(Content.get_texture(work, index), Rect2(Vector2.ZERO, work.card_size))
	else:
		card = _create_face(work, index)
	card.position = work.get_position(index)
	if work.has_shadow:
		_add_shadow(card)
	if work.has_edge:
		_add_copy(card as TextureRect, EDGE_OFFSET, EDGE_COLOR)
	if work.lifts:
		_add_lift(card)
	if not work.stacks.is_empty():
		card.material = _get_stack_material(_get_shader("shader_type canvas_item;", work, index))
	_store(_cards, index, card)
	_store(_positions, index, card.position)
	return card


func move_cards(phase: float) -> void:
	for index in _cards.size():
		phase += STAGGER
		_cards[index].position = _positions[index] + Vector2(2.0 * sin(phase), 1.5 * cos(phase))


func get_animated_property(card: Control) -> Array:
	return ["position", card.position, card.position + Vector2(2, 2)]


func clear() -> void:
	super()
	_cards.clear()
	_positions.clear()


## A Panel gets the shadow in its own style. A TextureRect gets a Panel behind it.
func _add_shadow(card: Control) -> void:
	if card is Panel:
		var frame := card.theme.get_stylebox("panel", "Panel") as StyleBoxFlat
		_shadow_style.draw_center = true
		_shadow_style.bg_color = frame.bg_color
		_shadow_style.border_color = frame.border_color
		_shadow_style.set_border_width_all(frame.border_width_top)
		card.add_theme_stylebox_override("panel", _shadow_style)
		return
	var panel := Panel.new()
	panel.size = card.size
	panel.show_behind_parent = true
	panel.add_theme_stylebox_override("panel", _shadow_style)
	card.add_child(panel)


func _get_stack_material(shader: Shader) -> ShaderMaterial:
	if shader not in _stack_materials:
		_stack_materials[shader] = ShaderMaterial.new()
		_stack_materials[shader].shader = shader
	return _stack_materials[shader]
