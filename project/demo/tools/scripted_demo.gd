extends SceneTree
## The base of the scripts that take pictures. Their one user argument is the folder to save in.

const Pointer := preload("pointer.gd")

var pointer := Pointer.new()

var _folder := ""


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	if arguments.size() != 1 or DirAccess.make_dir_recursive_absolute(arguments[0]) != OK:
		push_error("Name one folder that can be written to, after '--'. Got %s." % arguments)
		pointer.free()
		quit(2)
		return
	_folder = arguments[0]
	await process_frame
	root.add_child(pointer)
	# The system's own pointer would fight the scripted one.
	DisplayServer.warp_mouse(Vector2i(-100, -100))
	await _run()
	quit()


func picture(viewport: Viewport = root) -> Image:
	await RenderingServer.frame_post_draw
	return viewport.get_texture().get_image()


func save(image: Image, file: String) -> void:
	if image.save_png(_folder.path_join(file + ".png")) != OK:
		quit(1)


func _run() -> void:
	await process_frame
