extends "res://tests/support/card_case.gd"
## What scripts rely on, with or without a display.


func test_the_defaults_are_the_documented_ones():
	var expected := {tilt_degrees = Vector2.ZERO, camera_distance = 2.5, interactive = true, max_tilt = Vector2(22, 16), lean = 0,
			glare = 0.25, specular = 0.0, specular_power = 4.0, face_up = true, elevation = 0.0, motion = null, finishes = [],
			face_update = 0, texture = null, back_texture = null}
	for card in [add_node(TiltCard.new()), add_node(TiltCard2D.new())]:
		for property in expected:
			check_equal(card.get(property), expected[property], "%s.%s" % [card.get_class(), property])


func test_a_card_is_as_large_as_its_texture_and_children():
	var card = add_node(TiltCard.new(), {texture = TestTextures.create_solid(Vector2i(120, 90))})
	var child := add_holder(card, {custom_minimum_size = Vector2(50, 200)})
	await wait_frames(2)
	check_equal([card.size, child.size], [Vector2(120, 200), Vector2(120, 200)], "the card and its child")


func test_a_flip_runs_to_its_end_and_can_be_reversed():
	var card := add_white_card()
	var flips := record_signal(card.flipped)
	card.flip()
	check(not card.face_up and card.is_flipping(), "face_up tells where it is going")
	await wait_frames(33)
	check_equal([flips.size(), card.is_flipping()], [1, false], "after half a second")
	card.flip()
	await wait_frames(10)
	card.flip()
	await card.flipped
	check_equal([card.face_up, card.get_current_tilt()], [false, Vector2.ZERO], "reversed midway")


func test_a_hidden_card_finishes_its_flip_and_a_handler_may_free_it():
	var card := add_white_card({visible = false})
	var other := add_white_card()
	card.flipped.connect(func(): other.free())
	card.flip()
	other.flip()
	await card.flipped
	await wait_frames(2)
	check(not is_instance_valid(other), "the other card is gone")


func test_tweens_and_animations_drive_the_pose_and_amounts():
	var card := add_white_card({name = "Card", finishes = [load("res://addons/tiltcard/finishes/burn.tres")]})
	await create_tween().tween_property(card, "tilt_degrees:x", 30.0, 0.1).finished
	await create_tween().tween_property(card, "finish_amount/0", 0.25, 0.1).finished
	check_equal([card.get_current_tilt(), card.get_finish_amount(0)], [Vector2(30, 0), 0.25], "after the tweens")
	var animation := Animation.new()
	var keys := {"Card:elevation": 40.0, "Card:finish_amount/0": 0.75, "Card:tilt_degrees": Vector2(0, 12)}
	for path in keys:
		var track := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(track, path)
		animation.track_insert_key(track, 0.0, keys[path])
	var player = add_node(AnimationPlayer.new())
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("pose", animation)
	player.play("pose")
	await wait_frames(3)
	check_equal([card.elevation, card.get("finish_amount/0"), card.tilt_degrees], keys.values(), "under the animation")


class Scripted extends TiltCard:
	var is_ready := false

	func _ready():
		is_ready = true

	func _process(_delta):
		tilt_degrees.x += 1.0


func test_a_script_can_extend_a_card():
	var card = add_node(Scripted.new(), {texture = TestTextures.create_solid(Vector2i(60, 80))})
	await wait_frames(3)
	check(card.is_ready and card.get_current_tilt().x >= 2.0 and card.size == Vector2(60, 80), "it runs, tilts and sizes itself")


func test_a_duplicate_has_the_same_settings_and_its_own_state():
	var card := add_white_card({finishes = [TiltFinish.new(), null], face_up = false, motion = TiltMotion.new(), visible = false})
	card.set_finish_amount(1, 0.5)
	var copy = add_node(card.duplicate())
	card.set_finish_amount(1, 0.1)
	check_equal([copy.finishes, copy.face_up, copy.motion, copy.get_finish_amount(1)], [card.finishes, false, card.motion, 0.5], "the copy")


func test_cards_made_on_a_thread_work_once_added():
	var made := []
	var task := WorkerThreadPool.add_task(func():
		for i in 50:
			var card := TiltCard.new()
			card.tilt_degrees = Vector2(i, 0)
			card.motion = TiltMotion.new()
			card.motion.bounce = 0.5
			card.add_child(TiltLayer.new())
			made.append(card))
	WorkerThreadPool.wait_for_task_completion(task)
	for card in made:
		add_node(card, {size = CARD.size})
	await wait_frames(2)
	check_equal(made[49].get_current_tilt(), Vector2(49, 0), "the last one's tilt")


func test_setting_finishes_by_name_leaks_nothing():
	var card := add_white_card()
	var none: Array[TiltFinish] = []
	card.set("finishes", none)
	var before := OS.get_static_memory_usage()
	for i in 20000:
		card.set("finishes", none)
	var leaked := OS.get_static_memory_usage() - before
	check(leaked < 20000, "20,000 calls leak %d bytes" % leaked)
