@abstract extends RefCounted
## One way of drawing the cards of a piece of work.

const Work := preload("../work.gd")
const Content := preload("../content.gd")

## How far the phase of the tilt differs from one card to the next.
const STAGGER := 0.37
const SHADOW_OFFSET := Vector2(0, 5)
const SHADOW_COLOR := Color(0.0, 0.0, 0.0, 0.45)
const EDGE_OFFSET := Vector2(2, 2)
const EDGE_COLOR := Color(0.6, 0.6, 0.6)

var title := ""
## The face of each card, for work that changes it.
var faces: Array[Control] = []

var _shaders: Dictionary[String, Shader] = {}


## Makes one card, placed as the work says. It replaces any earlier card with that `index`.
@abstract func create_card(work: Work, index: int) -> Control


## Moves every card, in one typed loop.
@abstract func move_cards(phase: float) -> void


## The property that a tween or an animation drives, and the two values that it goes between.
@abstract func get_animated_property(card: Control) -> Array


func clear() -> void:
	faces.clear()


func create_board(_work: Work) -> Control:
	return Control.new()


## Brings some cards to the front, as a game does when it lifts them.
func reorder_cards(cards: Array[Control], frame: int) -> void:
	for index in cards.size():
		cards[index].z_index = (index * 7 + frame * 13) % 200


## Whether the cards sway with no script.
func has_own_sway() -> bool:
	return false


func _create_face(work: Work, index: int) -> Control:
	_store(faces, index, Content.create_face(work, index))
	return faces[index]


## Stores `value` at `index`, which is at most the size of `array`.
static func _store(array: Array, index: int, value: Variant) -> void:
	array.resize(maxi(array.size(), index + 1))
	array[index] = value


## Raises `card` while it is hovered, as a script would.
static func _add_lift(card: Control) -> void:
	var animate := func(is_raised: bool) -> void:
		card.z_index = int(is_raised)
		card.create_tween().tween_property(card, "scale", Vector2.ONE * (1.1 if is_raised else 1.0), 0.3)
	card.mouse_entered.connect(animate.bind(true))
	card.mouse_exited.connect(animate.bind(false))


## Adds a tinted copy of `card` behind it, which stands for a shadow or an edge.
static func _add_copy(card: TextureRect, offset: Vector2, color: Color) -> void:
	var copy := _create_texture_rect(card.texture, Rect2(offset / card.scale, card.size))
	copy.self_modulate = color
	copy.show_behind_parent = true
	copy.use_parent_material = true
	copy.mouse_filter = Control.MOUSE_FILTER_IGNORE
	card.add_child(copy)


## Returns a different shader with `code` for each of the work's stacks.
func _get_shader(code: String, work: Work, index: int) -> Shader:
	var key := "%s\n// %d" % [code, index % maxi(work.stacks.size(), 1)]
	if key not in _shaders:
		_shaders[key] = Shader.new()
		_shaders[key].code = key
	return _shaders[key]


static func _create_texture_rect(texture: Texture2D, rect: Rect2) -> TextureRect:
	var made := TextureRect.new()
	made.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	made.texture = texture
	made.position = rect.position
	made.size = rect.size
	return made
