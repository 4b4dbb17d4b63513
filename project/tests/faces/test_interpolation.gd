extends "res://tests/support/card_case.gd"
## Under physics interpolation, what is on a card or carries one moves as a plain sprite does.

const ROW := 70
const FRAMES_PER_TICK := 6

var art := TestTextures.create_solid(Vector2i(60, 40))
## Each moves a sprite in a row of its own. The first is plain.
var movers := {}


func before_each():
	await super()
	override_property(Engine, "physics_ticks_per_second", floori(60.0 / FRAMES_PER_TICK))
	override_property(get_tree(), "physics_interpolation", true)
	add_mover("plain", Sprite2D.new(), {texture = art})


func add_mover(title: String, node: Node2D, properties := {}, parent: Node = null) -> Node2D:
	var place := {position = Vector2(100, ROW * (movers.size() + 0.5)), physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_ON}
	movers[title] = add_node(node, place.merged(properties), parent)
	return node


## Calls `move` on each mover at each tick. Returns at how many places the plain sprite was drawn.
func check_all_move_alike(move: Callable) -> int:
	await wait_frames(2 * FRAMES_PER_TICK)
	var tick := func(): movers.values().map(move)
	get_tree().physics_frame.connect(tick)
	var places := {}
	for frame in 5 * FRAMES_PER_TICK:
		# The last tick moves nothing.
		if frame == 3 * FRAMES_PER_TICK:
			get_tree().physics_frame.disconnect(tick)
		var image := await capture_frame()
		var rects := range(movers.size()).map(func(row): return Pixels.get_lit_rect(image.get_region(Rect2i(0, ROW * row, 640, ROW))))
		places[rects[0].position.x] = true
		for row in range(1, movers.size()):
			check(rects[row].grow(1).encloses(rects[0]) and rects[0].grow(1).encloses(rects[row]),
					"%s, in frame %d: got %s, expected %s" % [movers.keys()[row], frame, rects[row], rects[0]])
	return places.size()


func add_every_kind():
	var look := {tilt_degrees = EPSILON_TILT, glare = 0.0}
	var stage = add_node(TiltStage.new(), {size = size})
	add_mover("a texture", TiltCard2D.new(), look.merged({texture = art}))
	add_node(Sprite2D.new(), {texture = art}, add_mover("a face", TiltCard2D.new(), look))
	add_mover("a child", Sprite2D.new(), {texture = art}, add_card({position = Vector2.ZERO, size = size, tilt_degrees = EPSILON_TILT}))
	add_mover("a card on a stage", TiltCard2D.new(), look.merged({texture = art}), stage)
	add_node(TiltCard2D.new(), look.merged({texture = art}), add_mover("a wrapper on a stage", Node2D.new(), {}, stage))


func test_they_slide_between_ticks():
	add_every_kind()
	check(await check_all_move_alike(func(mover): mover.position.x += 60) > 12, "the plain sprite slides")


func test_they_jump_when_reset():
	add_every_kind()
	var jump := func(mover):
		mover.position.x += 60
		mover.reset_physics_interpolation()
	check(await check_all_move_alike(jump) <= 4, "the plain sprite jumps")


func test_a_face_whose_sprites_stand_still_is_not_drawn_again():
	movers.plain.free()
	add_sprite_face(Vector2(320, 240), self, {physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_ON})
	await wait_frames(3 * FRAMES_PER_TICK)
	await capture_frame()
	check_equal(get_draw_call_count(), 1, "draw calls")
