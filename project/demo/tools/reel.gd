extends "tour.gd"
## Saves every frame of a short film of the showcase, as frame_0000.png and on.
## Run it with --fixed-fps set to the film's frame rate.

const FILM_SIZE := Vector2i(800, 450)
## Where the pointer waits between scenes: on no card of any page.
const WINGS := Vector2(1240, 670)

var _frames := 0


func _run() -> void:
	open_showcase()
	await _film(1, _film_layers)
	await _film(0, _film_collection)
	await _film(2, _film_table)


# Each scene starts once its page has faded in, since a fade changes every pixel and so costs the most.
func _film(tab: int, scene: Callable) -> void:
	await pointer.glide(WINGS, 0.1)
	showcase.tabs.current_tab = tab
	await pointer.wait(1.0)
	RenderingServer.frame_post_draw.connect(_save_frame)
	await scene.call()
	RenderingServer.frame_post_draw.disconnect(_save_frame)


func _save_frame() -> void:
	var image := root.get_texture().get_image()
	image.resize(FILM_SIZE.x, FILM_SIZE.y, Image.INTERPOLATE_LANCZOS)
	save(image, "frame_%04d" % _frames)
	_frames += 1


func _film_layers() -> void:
	await pointer.circle(part("%Card"), 1.5, 1.15)
	await pointer.reach(part("%Card/%Rekindle"))
	await pointer.click()
	await pointer.wait(0.25)


func _film_collection() -> void:
	await pointer.circle(part("%Preview"), 0.6, 0.5)
	await pointer.glide(Pointer.on(part("%Grid/Radiant/Card")), 0.2)
	await pointer.glide(Pointer.on(part("%Preview"), Vector2(0.9, 0.25)), 0.7)


func _film_table() -> void:
	await drag_to_slot(3, part("%Slots/Slot2"))
	await pointer.hold(false)
	await pointer.glide(Pointer.on(part("%Played/Rival2/Face")))
	await pointer.click()
	await pointer.glide(Pointer.on(part("%Played/Rival3/Face")))
	await pointer.click(MOUSE_BUTTON_RIGHT)
	await pointer.glide(Vector2(900, 620), 1.2)
