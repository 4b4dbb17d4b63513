extends Control
## Deals cards from the deck to the hand, and plays them from the hand to the table.

const Board := preload("board.gd")
const Catalog := preload("../../parts/finish_catalog.gd")
const CreatureCard := preload("../../parts/creature_card.gd")
const Hand := preload("hand.gd")
const CARD := preload("hand_card.tscn")
const HAND_SIZE := 5
## Dealt in turn. An empty name is a plain card.
const FOILS: Array[String] = ["pearl", "", "radiant", "holographic", ""]

var _dealt := 0

@onready var _board: Board = %Stage
@onready var _hand: Hand = %Hand


func _ready() -> void:
	var dealing := create_tween().set_loops(HAND_SIZE)
	dealing.tween_callback(_deal)
	dealing.tween_interval(0.1)
	dealing.finished.connect(_focus_hand)


func _deal() -> void:
	var card: CreatureCard = CARD.instantiate()
	card.creature = _dealt % CreatureCard.Creature.size() as CreatureCard.Creature
	var foil := FOILS[_dealt % FOILS.size()]
	if foil:
		Catalog.apply(foil, card)
	card.position = _board.drawn_centre(%Deck) - _hand.global_position - card.size / 2.0
	card.scale = Vector2(1.0, 0.8)
	card.face_up = false
	_hand.add_card(card)
	card.flip()
	_dealt += 1


func _play(card: TiltCard, slot: Control) -> void:
	var from := _centre_of(card)
	_hand.remove_card(card)
	_board.place(card, from, slot)
	_deal()


func _focus_hand() -> void:
	(_hand.get_child(0) as Control).grab_focus()


func _centre_of(card: TiltCard) -> Vector2:
	return card.get_global_transform() * (card.size / 2.0)


func _on_hand_card_dragged(card: TiltCard) -> void:
	_board.light_slot(_board.slot_at(_centre_of(card)))


func _on_hand_card_dropped(card: TiltCard) -> void:
	_board.light_slot(null)
	var slot := _board.slot_at(_centre_of(card))
	if slot:
		_play(card, slot)


func _on_hand_card_chosen(card: TiltCard) -> void:
	var slots := _board.free_slots()
	if not slots.is_empty():
		_play(card, slots[0])
		_focus_hand()
