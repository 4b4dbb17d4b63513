extends Node
## One piece of work, built by one route, doing on each frame what the work says.

const Work := preload("work.gd")
const Route := preload("routes/route.gd")

var _work: Work
var _route: Route
var _board: Control
var _cards: Array[Control] = []
var _frame := 0


func _init(work: Work, route: Route) -> void:
	_work = work
	_route = route
	_board = route.create_board(work)
	_board.size = work.screen
	_board.mouse_filter = Control.MOUSE_FILTER_IGNORE
	if work.has_mipmaps:
		_board.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	add_child(_board)


func _ready() -> void:
	_deal_cards()
	if _work.drive == Work.Drive.TWEEN:
		_start_tweens()
	elif _work.drive == Work.Drive.ANIMATION:
		_start_animation()


func _exit_tree() -> void:
	_route.clear()
	get_viewport().canvas_transform = Transform2D.IDENTITY


func _process(_delta: float) -> void:
	_frame += 1
	_run_extra()
	if _work.has_animated_background:
		_board.self_modulate.a = 0.5 + 0.5 * sin(_frame * 0.1)
	if _work.drive == Work.Drive.SCRIPT or (_work.drive == Work.Drive.SWAY and not _route.has_own_sway()):
		_route.move_cards(_frame * 0.05)
	elif _work.drive == Work.Drive.POINTER:
		var motion := InputEventMouseMotion.new()
		motion.position = Vector2(20 + _frame * 23 % 1880, 170 + 90 * sin(_frame * 0.1))
		Input.parse_input_event(motion)


func _deal_cards() -> void:
	for card in _cards:
		card.free()
	_cards.clear()
	_route.clear()
	for index in _work.count:
		_cards.append(_add_card(index))


func _add_card(index: int) -> Control:
	var card := _route.create_card(_work, index)
	if _work.own_modulates:
		card.modulate = Color.from_hsv(index * 0.013, 0.3, 1.0)
	if _work.max_rotation_degrees != 0.0:
		card.rotation_degrees = _work.max_rotation_degrees * sin(1.0 + index * 2.4)
	card.clip_contents = _work.clips
	_board.add_child(card)
	return card


func _run_extra() -> void:
	match _work.extra:
		Work.Extra.TENTH_CHANGES:
			for index in range(_frame % 10, _route.faces.size(), 10):
				(_route.faces[index].get_child(0) as Label).text = str(_frame % 9)
		Work.Extra.ALL_ANIMATED:
			for face in _route.faces:
				(face.get_child(1) as Control).modulate.g = 0.8 + 0.2 * sin(_frame * 0.2)
		Work.Extra.RESORT:
			_route.reorder_cards(_cards, _frame)
		Work.Extra.SCROLL:
			_board.position.y = -_frame * 9.0
		Work.Extra.DEAL:
			_deal_cards()
		Work.Extra.REPLACE_FOUR:
			for offset in 4:
				var index := (4 * _frame + offset) % _work.count
				_cards[index].free()
				_cards[index] = _add_card(index)
		Work.Extra.ZOOM:
			get_viewport().canvas_transform = Transform2D.IDENTITY.scaled(Vector2.ONE * (1.5 - 0.5 * cos(_frame * 0.06)))


func _start_tweens() -> void:
	for card in _cards:
		var track := _route.get_animated_property(card)
		var property: String = track[0]
		var tween := card.create_tween().set_loops()
		tween.tween_property(card, property, track[2], 0.5).from(track[1])


func _start_animation() -> void:
	var animation := Animation.new()
	animation.loop_mode = Animation.LOOP_LINEAR
	for card in _cards:
		var track := _route.get_animated_property(card)
		var index := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(index, "%s:%s" % [get_path_to(card), track[0]])
		animation.track_insert_key(index, 0.0, track[1])
		animation.track_insert_key(index, 0.5, track[2])
	var library := AnimationLibrary.new()
	library.add_animation("tilt", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	add_child(player)
	player.play("tilt")
