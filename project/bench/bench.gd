extends Node
## Times each piece of work through each route, in turn and in one process, and prints a table.
## Arguments after "--": --peers=DIR, --suite=NAME, --only=REGEX, --route=REGEX, --seconds=N, --rounds=N, --pictures=DIR.

const Work := preload("work.gd")
const Suites := preload("suites.gd")
const Content := preload("content.gd")
const BenchScene := preload("scene.gd")
const Route := preload("routes/route.gd")
const PlainRoute := preload("routes/plain.gd")
const ShaderRoute := preload("routes/shader.gd")
const NativeRoute := preload("routes/native.gd")

const WARM_UP_FRAMES := 30
const MIN_FRAME_COUNT := 8
const MEGABYTE := 1048576.0


class Result:
	var frame_ms := PackedFloat64Array()
	var round_ms := PackedFloat64Array()
	var advance_ms := PackedFloat64Array()
	var draw_calls := PackedFloat64Array()
	var video_bytes := 0


var _options: Dictionary[String, String] = {peers = "", suite = "", only = "", route = "", seconds = "0.3", rounds = "5", pictures = ""}
var _shaders: Dictionary[String, Shader] = {}
var _frame_started := 0


func _ready() -> void:
	for argument in OS.get_cmdline_user_args():
		_options[argument.trim_prefix("--").get_slice("=", 0)] = argument.get_slice("=", 1)
	# Connected before any card exists, this runs just before the addon's own step.
	get_tree().process_frame.connect(func() -> void: _frame_started = Time.get_ticks_usec())
	_load_shaders()
	var suites := Suites.list_all()
	for suite in suites:
		for work: Work in suites[suite]:
			var is_chosen := suite == _options.suite or (_options.suite.is_empty() and (suite != "wide" or _options.only != ""))
			if is_chosen and (_options.only.is_empty() or RegEx.create_from_string(_options.only).search(work.title)):
				await _compare_routes(work)
	Content.clear_cache()
	get_tree().quit()


func _load_shaders() -> void:
	for shader_name: String in ["card_tilt", "hover_3d"]:
		_shaders[shader_name] = load("res://addons/tiltcard/standalone/%s.gdshader" % shader_name)
	if _options.peers.is_empty():
		return
	for file in DirAccess.get_files_at(_options.peers):
		if file.ends_with(".gdshader"):
			var shader := Shader.new()
			shader.code = FileAccess.get_file_as_string(_options.peers.path_join(file))
			_shaders["peer " + file.get_basename()] = shader


func _create_routes(work: Work) -> Array[Route]:
	if work.compares_finishes:
		var finished: Array[Route] = [NativeRoute.new("no finish", TiltCard.FACE_UPDATE_AUTO, PackedStringArray())]
		for stack in work.stacks:
			finished.append(NativeRoute.new(stack[0], TiltCard.FACE_UPDATE_AUTO, stack))
		return finished
	var routes: Array[Route] = [NativeRoute.new("TiltCard"), PlainRoute.new()]
	var is_still_face := work.content != Work.Content.TEXTURE and work.extra == Work.Extra.NONE and work.drive == Work.Drive.SCRIPT
	if is_still_face:
		routes.append(NativeRoute.new("TiltCard, manual", TiltCard.FACE_UPDATE_MANUAL))
	for title in _shaders:
		# With peers at hand, the slow SubViewport route is run with those alone.
		if work.content == Work.Content.TEXTURE or _options.peers.is_empty() or title.begins_with("peer"):
			routes.append(ShaderRoute.new(title, _shaders[title]))
			if is_still_face:
				routes.append(ShaderRoute.new(title + ", once", _shaders[title], false))
	return routes


func _compare_routes(work: Work) -> void:
	get_window().size = work.screen
	var results: Dictionary[Route, Result] = {}
	for route in _create_routes(work):
		if _options.route.is_empty() or RegEx.create_from_string(_options.route).search(route.title):
			results[route] = Result.new()
	if results.is_empty():
		return
	# The routes take turns, so that a slow spell of the machine falls on them all.
	for turn in _options.rounds.to_int():
		for route in results:
			await _measure_route(work, route, results[route])
	print("\n%s" % work.title)
	print("  %-28s %9s %7s %8s %6s %9s %11s" % ["route", "median ms", "ratio", "p99 ms", "calls", "video MB", "advance ns"])
	var first: Result = results.values()[0]
	for route in results:
		var result := results[route]
		var ratios := PackedFloat64Array()
		for turn in _options.rounds.to_int():
			ratios.append(result.round_ms[turn] / first.round_ms[turn])
		print("  %-28s %9.3f %7.2f %8.2f %6d %9.1f %11.0f" % [route.title, _get_quantile(result.frame_ms, 0.5),
				_get_quantile(ratios, 0.5), _get_quantile(result.frame_ms, 0.99), _get_quantile(result.draw_calls, 0.5),
				result.video_bytes / MEGABYTE, _get_quantile(result.advance_ms, 0.5) * 1e6 / work.count])


func _measure_route(work: Work, route: Route, result: Result) -> void:
	# The addon gives its pages back half a second after the last card has gone.
	RenderingServer.render_loop_enabled = false
	await _wait_frames(35)
	RenderingServer.render_loop_enabled = true
	await _wait_frames(2)
	var video_before := _get_video_bytes()
	var scene := BenchScene.new(work, route)
	add_child(scene)
	await _wait_frames(1)
	# The system's pointer rests at the centre of the screen, and cards would test it in each frame.
	if not work.has_still_pointer:
		get_window().mouse_exited.emit()
	# Caches fill without the window being drawn, which is slow in software.
	RenderingServer.viewport_set_update_mode(get_viewport().get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_DISABLED)
	await _wait_frames(WARM_UP_FRAMES)
	RenderingServer.viewport_set_update_mode(get_viewport().get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_ALWAYS)
	await _wait_frames(3)
	var deadline := Time.get_ticks_usec() + _options.seconds.to_float() * 1e6
	var frames := 0
	while frames < MIN_FRAME_COUNT or Time.get_ticks_usec() < deadline:
		var last_started := _frame_started
		await get_tree().process_frame
		result.advance_ms.append((Time.get_ticks_usec() - _frame_started) / 1000.0)
		result.frame_ms.append((_frame_started - last_started) / 1000.0)
		result.draw_calls.append(RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME))
		frames += 1
	result.video_bytes = _get_video_bytes() - video_before
	result.round_ms.append(_get_quantile(result.frame_ms.slice(-frames), 0.5))
	if _options.pictures and result.round_ms.size() == 1:
		var file := ("%s %s.png" % [work.title, route.title]).validate_filename()
		get_viewport().get_texture().get_image().save_png(_options.pictures.path_join(file))
	scene.free()


func _wait_frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


static func _get_video_bytes() -> int:
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TEXTURE_MEM_USED)


## Sorts `values`.
static func _get_quantile(values: PackedFloat64Array, share: float) -> float:
	values.sort()
	return values[floori(values.size() * share)]
