extends TiltStage
## The table: a row of slots, and the cards that lie on it.

const BURN := preload("res://addons/tiltcard/finishes/burn.tres")
const TABLE_MOTION := preload("res://addons/tiltcard/motions/heavy.tres")
## How far from a slot's centre a card may be dropped, in the table's pixels.
const SLOT_REACH := 150.0
const IDLE_SLOT := Color(1, 1, 1, 0.6)
const LIT_SLOT := Color(2, 2, 2)

var _occupants: Dictionary[Control, TiltCard] = {}


func _ready() -> void:
	for card: TiltCard in %Played.get_children():
		_make_playable(card)


func free_slots() -> Array[Control]:
	var slots: Array[Control] = []
	for slot: Control in %Slots.get_children():
		if not is_instance_valid(_occupants.get(slot)):
			slots.append(slot)
	return slots


## The free slot that is drawn nearest to a global point, or null if none is in reach.
func slot_at(point: Vector2) -> Control:
	var on_table := local_to_table(point - global_position)
	var nearest: Control
	var least := SLOT_REACH
	for slot in free_slots():
		var distance := on_table.distance_to(_centre_of(slot))
		if distance < least:
			nearest = slot
			least = distance
	return nearest


## Where the centre of something that lies on the table is drawn, as a global point.
func drawn_centre(control: Control) -> Vector2:
	return global_position + table_to_local(_centre_of(control))


func light_slot(lit: Control) -> void:
	for slot: Control in %Slots.get_children():
		slot.self_modulate = LIT_SLOT if slot == lit else IDLE_SLOT


## Takes a card that faces the viewer at a global point, and lays it down in a slot.
func place(card: TiltCard, from: Vector2, slot: Control) -> void:
	_occupants[slot] = card
	%Played.add_child(card)
	card.position = local_to_table(from - global_position) - card.size / 2.0
	card.motion = TABLE_MOTION
	card.max_tilt = Vector2(8, 6)
	var fall := card.create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	fall.tween_property(card, ^"position", _centre_of(slot) - card.size / 2.0, 0.35)
	fall.tween_property(card, ^"rotation", 0.0, 0.35)
	fall.tween_property(card, ^"scale", Vector2.ONE, 0.35)
	fall.tween_property(card, ^"tilt_degrees", Vector2.ZERO, 0.35).from(-tilt_degrees)
	fall.tween_property(card, ^"elevation", 0.0, 0.35).from(70.0).set_ease(Tween.EASE_IN)
	fall.chain().tween_callback(_make_playable.bind(card))


func _centre_of(control: Control) -> Vector2:
	return control.get_global_rect().get_center() - global_position


func _make_playable(card: TiltCard) -> void:
	card.focus_mode = FOCUS_ALL
	card.pressed.connect(card.flip)
	card.gui_input.connect(_on_card_input.bind(card))


func _on_card_input(event: InputEvent, card: TiltCard) -> void:
	if event.is_action_pressed(&"discard") and BURN not in card.finishes:
		var stack := card.finishes
		stack.append(BURN)
		card.finishes = stack
		var fire := card.create_tween()
		fire.tween_property(card, "finish_amount/%d" % (stack.size() - 1), 1.0, 1.3).from(0.0)
		fire.tween_callback(card.queue_free)
