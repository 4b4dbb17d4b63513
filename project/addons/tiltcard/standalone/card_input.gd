extends Node
## Reads mouse, touch and right stick once for all the standalone cards of a viewport, and aims the
## ones that should react. It sleeps while none does.

const CardInput := preload("card_input.gd")
const Card := preload("leaning_card.gd")
const DrawOrder := preload("draw_order.gd")

const STICK_DEAD_ZONE := 0.2
const NOWHERE := Vector2.INF
const NO_FINGER := -1

# Instance ids, so that this table keeps nothing alive.
static var _by_viewport: Dictionary[int, int] = {}

var _viewport_id := 0
var _cards: Dictionary[Card, bool] = {}
var _aims: Dictionary[Card, Vector2] = {}
var _hovered: Card
var _pointer := NOWHERE
var _pointer_moved := false
var _finger := NO_FINGER
var _stick := Vector2.ZERO


static func of(viewport: Viewport) -> CardInput:
	var id := viewport.get_instance_id()
	if not _by_viewport.has(id):
		var created := CardInput.new()
		created._viewport_id = id
		_by_viewport[id] = created.get_instance_id()
		# A viewport takes no child while it is adding a scene.
		created._attach.call_deferred()
	return instance_from_id(_by_viewport[id]) as CardInput


func add(card: Card) -> void:
	_cards[card] = true


func remove(card: Card) -> void:
	_cards.erase(card)
	_aims.erase(card)
	if card == _hovered:
		_hovered = null
		_move_pointer(_pointer)


func _attach() -> void:
	var viewport := instance_from_id(_viewport_id) as Viewport
	if viewport == null:
		queue_free()
		return
	name = "TiltCardInput"
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = -1 # Before the cards, which then move in the same frame.
	viewport.add_child(self, false, INTERNAL_MODE_BACK)
	var frame: Node = viewport if viewport is Window else viewport.get_parent()
	if frame is Window or frame is SubViewportContainer:
		frame.connect(&"mouse_exited", _move_pointer.bind(NOWHERE))
	Input.joy_connection_changed.connect(_release_stick.unbind(2))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_by_viewport.erase(_viewport_id)


func _input(event: InputEvent) -> void:
	if event is InputEventJoypadMotion:
		_read_stick(event as InputEventJoypadMotion)
	elif event.device == InputEvent.DEVICE_ID_EMULATION:
		return # The event that this one imitates arrives too.
	elif event is InputEventMouse:
		_move_pointer((event as InputEventMouse).position)
	elif event is InputEventScreenTouch:
		_read_touch(event as InputEventScreenTouch)
	elif event is InputEventScreenDrag and (event as InputEventScreenDrag).index == _finger:
		_move_pointer((event as InputEventScreenDrag).position)


func _process(_delta: float) -> void:
	_update_hover()
	var aims := _stick_aims()
	if _hovered and not aims.has(_hovered):
		aims[_hovered] = _hovered.aim_for(_pointer)
	for card in _aims:
		if not aims.has(card):
			card.aim_at(Vector2.ZERO)
	for card in aims:
		card.aim_at(aims[card])
	_aims = aims
	set_process(not aims.is_empty() or _stick.length() > STICK_DEAD_ZONE)


func _move_pointer(to: Vector2) -> void:
	_pointer = to
	_pointer_moved = true
	set_process(true)


func _read_touch(touch: InputEventScreenTouch) -> void:
	if touch.pressed and _finger == NO_FINGER:
		_finger = touch.index
		_move_pointer(touch.position)
	elif not touch.pressed and touch.index == _finger:
		_finger = NO_FINGER
		_move_pointer(NOWHERE)


func _read_stick(motion: InputEventJoypadMotion) -> void:
	if motion.axis == JOY_AXIS_RIGHT_X or motion.axis == JOY_AXIS_RIGHT_Y:
		_stick[motion.axis - JOY_AXIS_RIGHT_X] = motion.axis_value
		set_process(true)


func _release_stick() -> void:
	_stick = Vector2.ZERO


func _stick_aims() -> Dictionary[Card, Vector2]:
	var aims: Dictionary[Card, Vector2] = {}
	var push := inverse_lerp(STICK_DEAD_ZONE, 1.0, minf(_stick.length(), 1.0))
	if push > 0.0:
		for card in _cards:
			if card.takes_stick():
				aims[card] = _stick.normalized() * push
	return aims


# Under a still pointer only the hovered card is tested, so the cost does not grow with the board.
func _update_hover() -> void:
	if _pointer == NOWHERE or _is_under_window():
		_hovered = null
	elif _pointer_moved or (_hovered and not _reacts(_hovered)):
		_hovered = _top_card()
	_pointer_moved = false


func _top_card() -> Card:
	var top: Card = null
	for card in _cards:
		if _reacts(card) and (top == null or DrawOrder.is_above(card, top)):
			top = card
	return top


func _reacts(card: Card) -> bool:
	if not card.takes_pointer(_pointer, card == _hovered) or DrawOrder.is_clipped(card, _pointer):
		return false
	var control: CanvasItem = get_viewport().gui_get_hovered_control()
	# Another card covers this one with its drawn shape only, not with its whole rectangle.
	if control == null or control is Card or card.is_ancestor_of(control):
		return true
	return DrawOrder.is_above(card, control)


# An embedded window that has the focus takes every event, so the pointer's place is then unknown.
func _is_under_window() -> bool:
	for window in get_viewport().get_embedded_subwindows():
		if window.has_focus() or (not window.mouse_passthrough and Rect2(window.position, window.size).has_point(_pointer)):
			return true
	return false
