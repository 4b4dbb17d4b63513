extends "res://tests/support/card_case.gd"
## The base of the tests of the caches that a card can do without.

const BUDGET_SETTING := "tiltcard/faces/memory_budget_mb"


func before_each():
	await super()
	await wait_until_pages_are_released()


## A picture once every card has had time to enter the atlas.
func capture_cached_frame() -> Image:
	await wait_frames(12)
	return await capture_frame()


## A picture of the current scene while a second view of the world rules out every cache.
func capture_uncached_frame() -> Image:
	var view = add_node(SubViewport.new(), {size = Vector2i(2, 2), world_2d = get_world_2d(),
			render_target_update_mode = SubViewport.UPDATE_DISABLED})
	var image := await capture_frame()
	view.free()
	return image


## The mean squared difference between neighbouring pixels of `rect`. Blurring lowers it.
func measure_sharpness(image: Image, rect: Rect2i) -> float:
	var sum := 0.0
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			var level := image.get_pixel(x, y).g
			sum += (image.get_pixel(x + 1, y).g - level) ** 2 + (image.get_pixel(x, y + 1).g - level) ** 2
	return sum / rect.get_area()
