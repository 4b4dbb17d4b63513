extends Control
## Fans its cards around its own position, and lets the player drag them out.
## The lean of a dragged card needs no code here: it comes from the card's TiltMotion.

signal card_dragged(card: TiltCard)
signal card_dropped(card: TiltCard)
## With a pad or the keyboard.
signal card_chosen(card: TiltCard)

const FAN_RADIUS := 900.0
const FAN_STEP_DEGREES := 6.5
const HELD_ELEVATION := 30.0

var _held: TiltCard
var _grip := Vector2.ZERO
var _moves: Dictionary[TiltCard, Tween] = {}


## The card slides into the fan from where it is.
func add_card(card: TiltCard) -> void:
	add_child(card)
	card.pivot_offset = card.size / 2.0
	card.gui_input.connect(_on_card_input.bind(card))
	arrange()


func remove_card(card: TiltCard) -> void:
	card.gui_input.disconnect(_on_card_input)
	_stop(card)
	remove_child(card)
	arrange()


func arrange() -> void:
	for card: TiltCard in get_children():
		if card != _held:
			var angle := deg_to_rad(FAN_STEP_DEGREES) * (card.get_index() - (get_child_count() - 1) / 2.0)
			var centre := (Vector2.UP.rotated(angle) + Vector2.DOWN) * FAN_RADIUS
			_settle(card, angle, 0.0).tween_property(card, ^"position", centre - card.size / 2.0, 0.45)


func _settle(card: TiltCard, angle: float, elevation: float) -> Tween:
	_stop(card)
	var move := card.create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	move.tween_property(card, ^"rotation", angle, 0.3)
	move.tween_property(card, ^"elevation", elevation, 0.3)
	move.tween_property(card, ^"scale", Vector2.ONE, 0.45)
	_moves[card] = move
	return move


func _stop(card: TiltCard) -> void:
	if card in _moves:
		_moves[card].kill()
		_moves.erase(card)


func _on_card_input(event: InputEvent, card: TiltCard) -> void:
	var button := event as InputEventMouseButton
	if button and button.button_index == MOUSE_BUTTON_LEFT:
		if button.pressed:
			_pick_up(card, button.global_position)
		elif card == _held:
			_drop()
	elif event is InputEventMouseMotion and card == _held:
		card.position = (event as InputEventMouseMotion).global_position - _grip
		card_dragged.emit(card)
	elif event.is_action_released(&"ui_accept") and not _held:
		card_chosen.emit(card)


func _pick_up(card: TiltCard, pointer: Vector2) -> void:
	_held = card
	_grip = pointer - card.position
	_settle(card, 0.0, HELD_ELEVATION)


func _drop() -> void:
	var card := _held
	_held = null
	card_dropped.emit(card)
	arrange()
