extends "res://tests/support/card_case.gd"
## Many random operations. TILTCARD_SOAK_OPERATIONS and TILTCARD_SOAK_SEED say how many, and which.

const Driver := preload("driver.gd")

const OPERATIONS_PER_ROUND := 1000
const FRAMES_PER_ROUND := 25
const INTERIOR_LEVELS := 2
## A region may be reallocated between two images, which changes how a minified edge is antialiased.
const EDGE_LEVELS := 48

var is_drawn := DisplayServer.get_name() != "headless"


func read_integer_variable(variable: String, default: int) -> int:
	return OS.get_environment(variable).to_int() if OS.has_environment(variable) else default


# The low half of an RID is its place in a table, whose gaps are filled before it grows.
func count_canvas_items() -> int:
	var items := range(20000).map(func(_i): return RenderingServer.canvas_item_create())
	var places: int = items.map(func(item): return item.get_id() & 0xFFFFFFFF).max() + 1
	items.map(RenderingServer.free_rid)
	RenderingServer.force_sync()
	return places - items.size()


func get_resource_counts() -> Dictionary:
	# Input keeps the events of the last frame that had any.
	await wait_frames(2)
	await move_pointer(OUTSIDE_POSITION)
	await wait_frames(40)
	return {objects = Performance.get_monitor(Performance.OBJECT_COUNT), canvas_items = count_canvas_items(), texture_memory = get_texture_memory()}


func capture_viewports(driver: Driver) -> Array:
	return ([get_viewport()] + driver.viewports).map(func(viewport): return viewport.get_texture().get_image())


func invalidate_faces(driver: Driver):
	for node in driver.get_nodes():
		if node.has_method("refresh_face"):
			node.refresh_face()
			node.queue_redraw()


## Draws the frame of the last operations twice: as the addon would, and with every face redrawn.
func check_same_frame(driver: Driver):
	# The engine would free these between the two images.
	for node in driver.find_children("*", "", true, false):
		if is_instance_valid(node) and node.is_queued_for_deletion():
			node.free()
	# The timer fires after this frame's deferred layout and redraws.
	await get_tree().create_timer(0.0, true, false, true).timeout
	RenderingServer.force_draw(false)
	var actual := capture_viewports(driver)
	invalidate_faces(driver)
	await RenderingServer.frame_post_draw
	var expected := capture_viewports(driver)
	for index in actual.size():
		var title := "viewport %d in the frame of operation %d" % [index, driver.operations]
		var difference := Pixels.get_max_interior_difference(actual[index], expected[index])
		if not check(difference <= INTERIOR_LEVELS, "%s differs by %d/255 away from edges" % [title, difference]):
			save_debug_image(actual[index], title + " actual")
			save_debug_image(expected[index], title + " expected")


## Text is all edges, so those are compared too, once the regions have stopped moving.
func check_edges(driver: Driver):
	await wait_frames(6)
	await RenderingServer.frame_post_draw
	var actual := capture_viewports(driver)
	invalidate_faces(driver)
	await wait_frames(6)
	await RenderingServer.frame_post_draw
	var expected := capture_viewports(driver)
	for index in actual.size():
		check_same_image(actual[index], expected[index], EDGE_LEVELS, "viewport %d after %d operations" % [index, driver.operations])


func check_fresh(driver: Driver):
	for node in driver.get_nodes():
		# Very near the camera, an outline depends on where its region is in the page, and regions may move.
		if node.get("camera_distance") and node.camera_distance < 1.0:
			node.camera_distance = 1.0
	await check_same_frame(driver)
	driver.is_quiet = true
	Engine.time_scale = 0.0
	await run_operations(driver)
	await check_edges(driver)
	if failures:
		print(driver.describe_state())
	Engine.time_scale = 1.0
	driver.is_quiet = false


## Waits for the next frame, and runs one frame's operations in it.
func run_operations(driver: Driver):
	await wait_frames()
	for i in int(float(OPERATIONS_PER_ROUND) / FRAMES_PER_ROUND):
		driver.run_operation()


func run_soak(seed_value: int, operations: int):
	var driver: Driver = add_node(Driver.new(seed_value))
	while driver.operations < operations and failures.is_empty():
		driver.swap_scene()
		for frame in FRAMES_PER_ROUND:
			await run_operations(driver)
		if is_drawn:
			await check_fresh(driver)
		check_equal(error_log.take_entries(), [], "errors by operation %d of seed %d" % [driver.operations, seed_value])
	check(driver.operations_in_signals > 0 or not failures.is_empty(), "some operations ran inside signals")
	driver.is_quiet = true
	driver.release_input()
	driver.free()


func test_random_operations_leave_no_error_no_stale_face_and_no_leak():
	override_property(get_viewport(), "gui_embed_subwindows", true)
	var seed_value := read_integer_variable("TILTCARD_SOAK_SEED", 1)
	# These fill the caches of shaders and fonts, which stay.
	for stack in Driver.ResourceFixtures.new(0).create_stacks():
		TiltFinish.warm_up(stack)
	var additive: Material = Driver.ResourceFixtures.new(0).materials[-1]
	for has_shadow in [false, true]:
		var card := add_white_card({material = additive, shadow_enabled = has_shadow, tilt_degrees = EPSILON_TILT})
		await wait_frames(2)
		card.free()
	await run_soak(seed_value + 1000, 4000)
	var before := await get_resource_counts()
	await run_soak(seed_value, read_integer_variable("TILTCARD_SOAK_OPERATIONS", 10000))
	check_equal(await get_resource_counts(), before, "what is held afterwards")
