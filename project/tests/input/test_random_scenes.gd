extends "res://tests/support/card_case.gd"
## In random scenes where each Control has a colour of its own, the engine hovers the one that is drawn.
## TILTCARD_SCENES sets how many there are.

var random := RandomNumberGenerator.new()
var by_color := {}
# Godot clips to an upright rectangle, so a scene either clips or rotates.
var clips := false


func chance(share: float) -> bool:
	return random.randf() < share


func any_rotation() -> float:
	return random.randf_range(-0.5, 0.5) if chance(0.4) and not clips else 0.0


func between(low: Vector2, high: Vector2) -> Vector2:
	return Vector2(random.randf_range(low.x, high.x), random.randf_range(low.y, high.y)).round()


func color_for(item: CanvasItem) -> Color:
	var number := by_color.size() + 1
	var color := Color8((number & 7) * 36, (number >> 3 & 7) * 36, (number >> 6) * 36)
	by_color[color.to_rgba32()] = item
	return color


func add_random_block(parent: Node, room: Vector2) -> ColorRect:
	var block := add_block(parent, Rect2(between(-0.1 * room, 0.7 * room), between(0.2 * room, 0.5 * room)), Color.WHITE)
	block.color = color_for(block)
	return block


func add_random_content(parent: Node, room: Vector2, depth: int):
	for i in random.randi_range(1, 3):
		if depth < 2 and chance(0.2):
			add_random_card(parent, room, depth + 1)
		elif chance(0.2):
			add_random_block(add_node(Node2D.new(), {rotation = any_rotation()}, parent), room)
		else:
			add_random_block(parent, room)


func add_random_card(parent: Node, room: Vector2, depth := 0) -> TiltCard:
	var card_size := between(0.3 * room, 0.5 * room)
	var card := add_card({position = between(0.05 * room, 0.95 * room - card_size), size = card_size, interactive = false,
			pivot_offset = card_size / 2.0, rotation = any_rotation(),
			tilt_degrees = between(Vector2(-50, -40), Vector2(50, 40)) if chance(0.8) else Vector2.ZERO,
			elevation = random.randf_range(0.01, 0.15) * card_size.y if chance(0.3) else 0.0, face_up = chance(0.85), clip_contents = clips and chance(0.4)}, parent)
	card.texture = TestTextures.create_solid(Vector2i(4, 4), color_for(card))
	card.back_texture = card.texture if chance(0.5) else null
	add_random_content(add_holder(card), card_size, depth)
	for i in random.randi_range(0, 2):
		var layer = add_node(TiltLayer.new(), {depth = random.randf_range(-0.15, 0.25) * card_size.y,
				window = Rect2(0.1 * card_size, 0.7 * card_size) if chance(0.2) else Rect2(), side = int(card.back_texture and chance(0.3))}, card)
		add_random_content(layer, card_size, depth)
	return card


## A card as games save it: a scene whose root takes the mouse, and rises with the card.
func add_card_scene(parent: Node):
	var root := add_random_block(parent, size)
	# Beside the card, the root is picked in tree order (docs/limits.md), so it is only there to be in the way.
	by_color[root.color.to_rgba32()] = null
	root.scene_file_path = "res://card.tscn"
	root.clip_contents = clips and chance(0.3)
	add_random_card(root, 2.0 * root.size).owner = root
	root.get_child(0).position /= 4.0


func add_random_sprite(parent: Node):
	var sprite = add_node(TiltCard2D.new(), {position = between(0.2 * size, 0.8 * size), rotation = any_rotation(), interactive = false, glare = 0.0,
			tilt_degrees = between(Vector2(-50, -40), Vector2(50, 40)), elevation = random.randi_range(1, 20) if chance(0.3) else 0}, parent)
	sprite.texture = TestTextures.create_solid(Vector2i(120, 160), color_for(sprite))
	sprite.add_to_group("sprites")


func add_random_scene() -> Control:
	clips = chance(0.4)
	var scene := add_holder(self)
	var table: Control = scene
	if chance(0.4):
		table = add_node(TiltStage.new(), {size = size, tilt_degrees = Vector2(0, random.randi_range(0, 35))}, scene)
	for i in random.randi_range(2, 4):
		if chance(0.3):
			add_card_scene(table)
		else:
			add_random_card(add_holder(table) if chance(0.3) else table, size)
		if chance(0.2):
			add_random_block(table, size)
		if chance(0.2):
			add_random_sprite(table)
	if chance(0.3):
		add_random_block(scene, size)
	return scene


## The colour all around `point`, or nothing near an edge.
func solid_color(image: Image, point: Vector2i):
	var color := image.get_pixelv(point)
	for x in range(-2, 3):
		for y in range(-2, 3):
			if image.get_pixelv(point + Vector2i(x, y)) != color:
				return null
	return color.to_rgba32()


func hovered_item() -> CanvasItem:
	var sprites := get_tree().get_nodes_in_group("sprites").filter(func(sprite): return sprite.is_hovered())
	return sprites[0] if sprites else get_viewport().gui_get_hovered_control()


func describe(item: CanvasItem) -> String:
	return "nothing" if item == null else " > ".join(Array(str(get_path_to(item)).split("/")).slice(1))


func test_the_control_that_is_drawn_is_the_one_that_is_hovered():
	for scene_number in maxi(OS.get_environment("TILTCARD_SCENES").to_int(), 60):
		random.seed = scene_number
		by_color.clear()
		var scene := add_random_scene()
		var image := await capture_stable_frame()
		for i in 200:
			var point := between(Vector2(3, 3), size - Vector2(4, 4))
			var color = solid_color(image, point)
			if color != Color.BLACK.to_rgba32() and by_color.get(color) == null:
				continue
			# A hovered card keeps a wider area, so the pointer comes from outside each time.
			for place in [Vector2(-50, -50), point]:
				var motion := InputEventMouseMotion.new()
				motion.position = place
				send_event(motion)
			var hovered := hovered_item()
			if not check_equal(describe(hovered), describe(by_color.get(color)), "scene %d at %s" % [scene_number, point]):
				save_debug_image(image, "scene %d" % scene_number)
				break
		scene.free()
