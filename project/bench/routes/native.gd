extends "route.gd"
## TiltCard.

var _face_update: TiltCard.FaceUpdate
## Null for the work's own stacks.
var _stack: Variant
var _sway := TiltMotion.new()
var _lift := TiltMotion.new()
var _cards: Array[TiltCard] = []


func _init(route_title: String, face_update := TiltCard.FACE_UPDATE_AUTO, stack: Variant = null) -> void:
	title = route_title
	_face_update = face_update
	_stack = stack
	_sway.sway_degrees = Vector2(24, 18)


func create_card(work: Work, index: int) -> Control:
	var card := TiltCard.new()
	card.expand_mode = TiltCard.EXPAND_IGNORE_SIZE
	if work.content == Work.Content.TEXTURE:
		card.texture = Content.get_texture(work, index)
	else:
		card.face_update = _face_update
		card.add_child(_create_face(work, index))
	card.position = work.get_position(index)
	card.size = work.card_size
	if work.has_shadow:
		card.shadow_enabled = true
	if work.has_edge:
		card.thickness = 6.0
	if work.elevation != 0.0:
		card.elevation = work.elevation
	if work.drive == Work.Drive.SWAY or work.lifts:
		card.motion = _lift if work.lifts else _sway
	if not work.stacks.is_empty():
		var names: PackedStringArray = _stack if _stack != null else work.stacks[index % work.stacks.size()]
		_add_finishes(card, names, 0.5 if work.compares_finishes else index % 10 / 20.0)
	_store(_cards, index, card)
	return card


func move_cards(phase: float) -> void:
	for card in _cards:
		phase += STAGGER
		card.tilt_degrees = Vector2(24.0 * sin(phase), 18.0 * cos(phase))


func get_animated_property(_card: Control) -> Array:
	return ["tilt_degrees", Vector2(-24, -18), Vector2(24, 19)]


func clear() -> void:
	super()
	_cards.clear()


func create_board(work: Work) -> Control:
	return TiltStage.new() if work.extra == Work.Extra.RESORT else super(work)


func reorder_cards(_all: Array[Control], frame: int) -> void:
	for index in _cards.size():
		_cards[index].elevation = (index * 7 + frame * 13) % 200 * 0.1


func has_own_sway() -> bool:
	return true


## A finish that removes the card gets `progress`, since at 1 there would be nothing to draw.
static func _add_finishes(card: TiltCard, names: PackedStringArray, progress: float) -> void:
	var finishes: Array[TiltFinish] = []
	for finish_name in names:
		finishes.append(load("res://addons/tiltcard/finishes/%s.tres" % finish_name))
		card.set_finish_amount(finishes.size() - 1, progress if finishes[-1].removes_card else 1.0)
	card.finishes = finishes
