extends "res://tests/support/card_case.gd"
## The base of the tests of the demo and the examples. Both are made for 1280x720, and are drawn at
## half that size here.

const DESIGN_SIZE := Vector2i(1280, 720)


func _init():
	super()
	size = DESIGN_SIZE


func before_each():
	var window := get_window()
	override_property(window, "content_scale_size", DESIGN_SIZE)
	override_property(window, "content_scale_mode", Window.CONTENT_SCALE_MODE_CANVAS_ITEMS)
	override_property(window, "content_scale_aspect", Window.CONTENT_SCALE_ASPECT_EXPAND)
	await resize_window(DESIGN_SIZE / 2.0)
	await move_pointer(Vector2(-50, -50))


## The cards under `scene` that are not themselves on a card.
func find_cards(scene: Node) -> Array:
	if scene is TiltCard or scene is TiltCard2D:
		return [scene]
	return scene.get_children().reduce(func(found, child): return found + find_cards(child), [])


func check_draws(items: Array, what: String):
	if not check(not items.is_empty(), what + " has cards"):
		return
	var shown := await capture_frame()
	for item in items:
		item.hide()
	check(Pixels.get_mean_difference(shown, await capture_frame()) > 2.0, what + " draws its cards")


func drag(from: Vector2, to: Vector2):
	await move_pointer(from)
	await set_button(true)
	await move_pointer(to)
	await set_button(false)
