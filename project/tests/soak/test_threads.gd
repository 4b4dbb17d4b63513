extends "res://tests/support/card_case.gd"
## Cards and threads, and leaving at a bad moment.

const SCENE := "res://examples/finishes.tscn"


func wait_for_task(task: int):
	while not WorkerThreadPool.is_group_task_completed(task):
		await wait_frames()
	WorkerThreadPool.wait_for_group_task_completion(task)


func test_scenes_load_and_instantiate_on_threads():
	# Not load_threaded_request(), which now and then leaks a token of its own (engine bug 120661).
	check(not ResourceLoader.has_cached(SCENE), "the scene is yet to be loaded")
	var loader := Thread.new()
	loader.start(func(): return load(SCENE))
	while loader.is_alive():
		await wait_frames()
	var scene: PackedScene = loader.wait_to_finish()
	var created := []
	created.resize(40)
	add_white_card().flip()
	await wait_for_task(WorkerThreadPool.add_group_task(func(index): created[index] = scene.instantiate(), created.size()))
	var cards: Array = add_node(created.pop_back()).find_children("*", "TiltCard")
	await wait_frames(2)
	check(not cards.is_empty() and cards.all(func(card): return not card.finishes.is_empty()), "the cards have their finishes")
	for node in created:
		node.free()


# With a separate render thread, Godot warns of a query that is created on several frames in a row.
func test_a_stack_that_comes_and_goes_asks_the_render_thread_nothing():
	var stack: Array[TiltFinish] = [load("res://addons/tiltcard/finishes/foil.tres")]
	for frame in 12:
		var card := add_white_card({finishes = stack})
		await wait_frames()
		card.free()
	check_equal(error_log.take_entries(), [], "warnings")


func test_a_loading_thread_may_warm_up_a_stack():
	# Compiling a finish that has no shader reports an error, which shows that the warm-up ran.
	var stack := [load("res://addons/tiltcard/finishes/disabled.tres"), TiltFinish.new()]
	await wait_frames(2)
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(func(_index): TiltFinish.warm_up(stack), 8))
	# A headless game draws no frame, and so compiles nothing.
	if DisplayServer.get_name() != "headless":
		await wait_frames(2)
		check_one_error(["TiltFinish", "shader cannot be empty"])
	await wait_frames(3)
	check_equal(error_log.take_entries(), [], "errors")


func test_cards_in_process_thread_groups_tilt_and_flip():
	var script := GDScript.new()
	script.source_code = "extends TiltCard2D\nfunc _process(_delta):\n\ttilt_degrees.y += 1.0\n\tif tilt_degrees.y == 2.0:\n\t\tflip()\n"
	script.reload()
	var cards := range(60).map(func(_index): return add_node(script.new(), {process_thread_group = PROCESS_THREAD_GROUP_SUB_THREAD,
			texture = TestTextures.create_solid(Vector2i(8, 8)), interactive = false}))
	await wait_frames(45)
	check(cards.all(func(card): return not card.face_up and not card.is_flipping() and card.tilt_degrees.y > 40.0), "all have turned over")


# What it leaves is still there, turning, when the engine shuts down. The log of that is checked too.
func test_quitting_in_mid_flip():
	var stage = add_node(TiltStage.new(), {size = Vector2(60, 60), position = Vector2(2000, 0)}, get_tree().root)
	var card := add_white_card({motion = TiltMotion.new(), position = Vector2(-1990, 0)}, stage)
	add_button(card, Rect2())
	card.motion.flip_time = 60.0
	card.flip()
	await wait_frames(3)
	TiltFinish.warm_up([load("res://addons/tiltcard/finishes/foil.tres").duplicate()])
	check(card.is_flipping(), "it is turning")
