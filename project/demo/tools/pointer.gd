extends Polygon2D
## A scripted mouse, and the arrow that shows it. Points are in the viewport's coordinates.

var _is_down := false


func _init() -> void:
	polygon = [Vector2(0, 0), Vector2(0, 21), Vector2(5, 16.5), Vector2(9, 25), Vector2(12.5, 23.5), Vector2(8.7, 15),
			Vector2(15, 15)]
	z_index = 100
	position = Vector2(640, 700)
	var rim := Line2D.new()
	rim.points = polygon
	rim.closed = true
	rim.width = 1.2
	rim.antialiased = true
	rim.default_color = Color.BLACK
	add_child(rim)


## Where a point of a Control is drawn, given in shares of its size. Right on a card's face too.
static func on(control: Control, share := Vector2(0.5, 0.5)) -> Vector2:
	var point := control.get_global_transform() * (control.size * share)
	var card: Node = control.get_parent()
	while card and card is not TiltCard:
		card = card.get_parent()
	if not card:
		return point
	var placed := (card as TiltCard).get_global_transform()
	return placed * (card as TiltCard).face_to_local(placed.affine_inverse() * point)


func glide(to: Vector2, seconds := 0.4) -> void:
	await create_tween().set_trans(Tween.TRANS_SINE).tween_method(_move, position, to, seconds).finished


## Goes round an ellipse inside a Control, starting and ending at its right side.
func circle(control: Control, seconds: float, turns := 1.0) -> void:
	var rect := control.get_global_rect()
	var at := func(angle: float) -> Vector2: return rect.get_center() + Vector2.from_angle(angle) * rect.size * 0.42
	await glide(at.call(0.0))
	var visit := func(angle: float) -> void: _move(at.call(angle))
	await create_tween().tween_method(visit, 0.0, TAU * turns, seconds).finished


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func hold(is_down: bool, button := MOUSE_BUTTON_LEFT) -> void:
	_is_down = is_down and button == MOUSE_BUTTON_LEFT
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_down
	_send(event)
	await wait(0.08)


func click(button := MOUSE_BUTTON_LEFT) -> void:
	await hold(true, button)
	await hold(false, button)


## Follows a Control that leans away as the pointer comes near.
func reach(control: Control) -> void:
	await glide(on(control))
	await glide(on(control), 0.2)


func _move(to: Vector2) -> void:
	var event := InputEventMouseMotion.new()
	event.relative = to - position
	position = to
	_send(event)


func _send(event: InputEventMouse) -> void:
	event.position = get_viewport().get_screen_transform() * position
	event.global_position = event.position
	event.button_mask = MOUSE_BUTTON_MASK_LEFT if _is_down else 0
	Input.parse_input_event(event)
