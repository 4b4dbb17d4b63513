extends "test_case.gd"
## The base of the tests of the native nodes.

const CARD := Rect2(220, 100, 200, 280)
## A tilt too small to see, which still takes a card off its flat path.
const EPSILON_TILT := Vector2(0.0001, 0.0)
const OUTSIDE_POSITION := Vector2(639, 479)


## A TiltCard over `CARD` with no glare, unless `properties` says otherwise.
func add_card(properties := {}, parent: Node = null) -> TiltCard:
	var defaults := {expand_mode = TiltCard.EXPAND_IGNORE_SIZE, position = CARD.position, size = CARD.size, glare = 0.0}
	return add_node(TiltCard.new(), defaults.merged(properties, true), parent)


func add_white_card(properties := {}, parent: Node = null) -> TiltCard:
	return add_card({texture = TestTextures.create_solid(Vector2i(20, 28))}.merged(properties, true), parent)


## A tilted sprite card that is 100x140 about its origin, and has only children.
func add_sprite_face(at: Vector2, parent: Node, properties := {}) -> TiltCard2D:
	var card = add_node(TiltCard2D.new(), {position = at, tilt_degrees = Vector2(35, 15), glare = 0.0, interactive = false}.merged(properties, true), parent)
	add_node(Sprite2D.new(), {texture = TestTextures.create_quadrants(Vector2i(100, 140))}, card)
	return card


## A plain Control, whose children a card does not lay out.
func add_holder(parent: Node, properties := {}) -> Control:
	return add_node(Control.new(), {mouse_filter = MOUSE_FILTER_IGNORE}.merged(properties, true), parent)


func add_block(parent: Node, rect: Rect2, color: Color, properties := {}) -> ColorRect:
	return add_node(ColorRect.new(), {position = rect.position, size = rect.size, color = color}.merged(properties), parent)


func add_button(parent: Node, rect: Rect2, properties := {}) -> Button:
	return add_node(Button.new(), {position = rect.position, size = rect.size}.merged(properties), parent)


func add_plain_texture(properties: Dictionary, parent: Node = null) -> TextureRect:
	var defaults := {expand_mode = TextureRect.EXPAND_IGNORE_SIZE, position = CARD.position, size = CARD.size}
	return add_node(TextureRect.new(), defaults.merged(properties, true), parent)


func create_shader_material(code: String) -> ShaderMaterial:
	var created := ShaderMaterial.new()
	created.shader = Shader.new()
	created.shader.code = "shader_type canvas_item;\n" + code
	return created


## A picture with `node` in it. The node is gone afterwards.
func capture_and_free(node: Node) -> Image:
	await wait_frames(2)
	var image := await capture_frame()
	node.free()
	return image


## A picture once layout and cells have stopped changing.
func capture_stable_frame() -> Image:
	await wait_frames(5)
	return await capture_frame()


## Where a point of the flat card is drawn, in the window.
func project_to_window(card: CanvasItem, point: Vector2) -> Vector2:
	var to_window := card.get_viewport().get_screen_transform() * card.get_global_transform_with_canvas()
	return to_window * card.face_to_local(point)


## Where the centre of a card, or of a Control on its face, is drawn in the window.
func get_drawn_center(card: TiltCard, part: Control = null) -> Vector2:
	var shown := part if part else card
	return project_to_window(card, card.get_global_transform().affine_inverse() * shown.get_global_transform() * (shown.size / 2.0))


## Lets all easing run out, in few frames.
func wait_until_idle():
	Engine.time_scale = 60.0
	await wait_frames(5)
	Engine.time_scale = 1.0
	await wait_frames(2)


func check_color(image: Image, point: Vector2, expected: Color, what: String, levels := 2.0) -> bool:
	var actual := Pixels.get_color(image, point)
	var is_near := Pixels.get_color_difference(actual, expected) <= levels + 0.01
	if not is_near:
		save_debug_image(image, what)
	return check(is_near, "%s: the pixel at %s is %s, expected %s" % [what, point, actual, expected])


## In the last frame that was drawn, off-screen pages included.
func get_draw_call_count() -> int:
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)


## Returns how many draw calls the busiest of the next frames has beyond `idle_draw_call_count`.
func measure_warm_up_draw_calls(idle_draw_call_count: int) -> int:
	var max_count := 0
	for frame in 3:
		await RenderingServer.frame_post_draw
		max_count = maxi(max_count, get_draw_call_count())
	return max_count - idle_draw_call_count


## Waits until the addon has freed or shrunk the pages that it no longer needs.
func wait_until_pages_are_released():
	RenderingServer.render_loop_enabled = false
	await wait_frames(40)
	RenderingServer.render_loop_enabled = true
	await wait_frames(3)


func get_texture_memory() -> int:
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TEXTURE_MEM_USED)


func override_setting(setting: String, value):
	add_cleanup(ProjectSettings.set_setting.bind(setting, ProjectSettings.get_setting(setting)))
	ProjectSettings.set_setting(setting, value)
	await wait_frames(2)


## Builds the same content in a plain Control and in a card, and checks that the two look alike, at
## rest and through a cell. `build` takes the parent. `properties` go to both.
func check_like_plain(build: Callable, what: String, properties := {}, levels := 2.0, parent: Node = null):
	var plain := add_holder(parent, {position = CARD.position, size = CARD.size}.merged(properties, true))
	build.call(add_holder(plain, {size = plain.size}))
	await wait_frames(3)
	var expected := await capture_and_free(plain)
	check(Pixels.get_lit_rect(expected).has_area(), what + ": the plain scene shows something")
	var card := add_card(properties, parent)
	build.call(add_holder(card, {size = card.size}))
	check_same_image(await capture_stable_frame(), expected, levels, what + " at rest")
	card.tilt_degrees = EPSILON_TILT
	check_same_image(await capture_frame(), expected, levels, what + " as the tilt starts")
	card.tilt_degrees = Vector2.ZERO
	check_same_image(await capture_frame(), expected, levels, what + " as the tilt ends")
	card.free()
