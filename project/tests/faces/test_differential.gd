extends "res://tests/support/card_case.gd"
## Random content looks the same under a plain Control, on a resting card and on a card at 0.01 degrees.
## TILTCARD_SCENES sets how many faces are tried, and TILTCARD_FIRST_SEED which.

const RandomFace := preload("random_face.gd")

## Layers that saturate under a CanvasModulate, and a lit CanvasGroup.
const REGRESSION_SEEDS := [108, 128, 149]
const CLASSES_PER_FACE := 5
const FACE := Rect2(90, 60, 120, 160)
## Each layer of a face is rounded to 8 bits once more than plain nodes are.
const MAX_DIFFERENCE := 6.0


func before_each():
	size = Vector2(320, 280)
	await super()


## No light takes a colour past white: the manual lists that as a difference.
func add_surroundings(seed_value: int) -> Node:
	var surroundings := add_holder(self)
	add_block(surroundings, Rect2(Vector2.ZERO, size), Color(0.3, 0.4, 0.5), {z_index = -100})
	if seed_value % 2 == 0:
		add_node(PointLight2D.new(), {texture = TestTextures.create_rounded(Vector2i(200, 200), 100.0), energy = 0.25, height = 60.0,
				position = FACE.position + Vector2(10, 40)}, surroundings)
	if seed_value % 4 != 3:
		add_node(CanvasModulate.new(), {color = Color(0.7, 0.6, 0.5)}, surroundings)
	return surroundings


func test_every_drawable_class_looks_the_same_plain_resting_and_tilted():
	var classes := RandomFace.list_classes()
	check(classes.size() > 80 and "Label" in classes, "%d classes are tried" % classes.size())
	var builder := RandomFace.new()
	var first_seed := OS.get_environment("TILTCARD_FIRST_SEED").to_int()
	var scene_count := OS.get_environment("TILTCARD_SCENES").to_int() if OS.has_environment("TILTCARD_SCENES") else ceili(classes.size() / float(CLASSES_PER_FACE))
	for seed_value in range(first_seed, first_seed + scene_count) + REGRESSION_SEEDS:
		# Consecutive seeds cover every class, and each round combines them differently.
		var round_index := floori(seed_value * CLASSES_PER_FACE / float(classes.size()))
		var chosen := range(CLASSES_PER_FACE).map(func(index): return classes[(seed_value * CLASSES_PER_FACE + index * (1 + 5 * round_index)) % classes.size()])
		var surroundings := add_surroundings(seed_value)
		builder.brightness = 1.0 if seed_value % 2 == 0 or "PointLight2D" in chosen else 1.5
		var properties := {position = FACE.position, size = FACE.size, modulate = Color(0.6, 0.7, 0.8) if seed_value % 3 == 0 else Color.WHITE}
		var plain := add_holder(self, properties)
		builder.build_content(plain, chosen, seed_value)
		var expected := await capture_stable_frame()
		plain.free()
		var card := add_card(properties)
		var description := builder.build_content(card, chosen, seed_value)
		var is_equal := check_same_image(await capture_stable_frame(), expected, MAX_DIFFERENCE, "seed %d at rest" % seed_value)
		card.tilt_degrees = Vector2(0.01, 0)
		if not check_same_image(await capture_frame(), expected, MAX_DIFFERENCE, "seed %d tilted" % seed_value) or not is_equal:
			print("Seed ", seed_value, description)
		card.free()
		surroundings.free()
	# Some of the engine's classes complain of being unconfigured.
	check_equal(error_log.take_entries().filter(func(entry): return "Tilt" in entry or "canvas_item" in entry or "viewport" in entry), [], "errors")
