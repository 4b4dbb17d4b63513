extends RefCounted
## Random cards, and things to put on them and around them.

const TestTextures := preload("../support/textures.gd")

var random := RandomNumberGenerator.new()
var textures: Array = [null, TestTextures.create_quadrants(Vector2i(40, 56)), TestTextures.create_rounded(Vector2i(30, 44), 8.0), AtlasTexture.new(), GradientTexture2D.new()]
var motions: Array = [null, TiltMotion.new(), load("res://addons/tiltcard/motions/floaty.tres")]
var finishes := ["outline", "dissolve"].map(func(title): return load("res://addons/tiltcard/finishes/%s.tres" % title).duplicate())
var materials: Array = [null, null, null, CanvasItemMaterial.new()]


func _init(seed_value: int):
	random.seed = seed_value
	textures[3].atlas = textures[1]
	textures[3].region = Rect2(5, 5, 30, 40)
	textures[4].gradient = Gradient.new()
	materials[3].blend_mode = CanvasItemMaterial.BLEND_MODE_ADD


func pick_item(choices: Array):
	return choices[random.randi() % choices.size()] if choices else null


func roll_probability(odds: float) -> bool:
	return random.randf() < odds


func create_vector(low: float, high: float) -> Vector2:
	return Vector2(random.randf_range(low, high), random.randf_range(low, high))


func create_color() -> Color:
	return Color(random.randf(), random.randf(), random.randf(), pick_item([1.0, 1.0, 1.0, 0.5]))


## Few enough stacks that their shaders compile in a moment.
func create_stacks() -> Array:
	return [[], [], [], [finishes[0]], [null, finishes[1], finishes[0]]]


func create_card() -> CanvasItem:
	var created: CanvasItem = TiltCard.new() as CanvasItem if roll_probability(0.7) else TiltCard2D.new()
	created.position = create_vector(0, 150)
	created.texture = pick_item(textures)
	created.motion = pick_item(motions)
	created.tilt_degrees = create_vector(-40, 40) if roll_probability(0.6) else Vector2.ZERO
	if created is TiltCard:
		created.size = create_vector(30, 90)
		created.focus_mode = Control.FOCUS_ALL
	return created


func create_part() -> CanvasItem:
	var created: CanvasItem = ClassDB.instantiate(pick_item(["Button", "Label", "ColorRect", "TextureRect", "Panel", "Sprite2D", "HSlider", "TiltLayer"]))
	created.position = create_vector(-10, 40)
	created.set("size", create_vector(5, 50))
	created.set("text", str(random.randi() % 100))
	created.set("texture", pick_item(textures))
	return created


func create_holder() -> CanvasItem:
	var created: CanvasItem = ClassDB.instantiate(pick_item(["Control", "Node2D", "TiltStage", "HBoxContainer"]))
	created.position = create_vector(0, 40)
	created.set("size", create_vector(100, 200))
	return created


## A property that some nodes have, and a valid value for it.
func pick_setting() -> Array:
	match random.randi() % 30:
		0, 1, 2: return ["tilt_degrees", pick_item([Vector2.ZERO, create_vector(-60, 60)])]
		3: return ["position", create_vector(-30, 180)]
		4: return ["size", pick_item([create_vector(10, 120), create_vector(10, 120), Vector2.ZERO])]
		5: return ["scale", pick_item([Vector2.ONE, Vector2.ONE, create_vector(0.3, 2.0), Vector2(-1, 1)])]
		6: return ["rotation", pick_item([0.0, random.randf()])]
		7, 8: return ["visible", roll_probability(0.8)]
		9: return [pick_item(["modulate", "self_modulate", "color"]), pick_item([Color.WHITE, create_color()])]
		10, 11: return [pick_item(["texture", "back_texture"]), pick_item(textures)]
		12: return ["finishes", pick_item(create_stacks())]
		13: return ["finish_amount/%d" % (random.randi() % 3), pick_item([0.0, 0.4, 1.0])]
		14: return ["motion", pick_item(motions)]
		15: return ["material", pick_item(materials)]
		16, 17: return [pick_item(["elevation", "depth"]), pick_item([0.0, random.randf_range(-20, 40)])]
		18: return ["thickness", pick_item([0.0, 4.0])]
		19: return ["text", str(random.randi() % 1000)]
		20: return ["z_index", pick_item([0, 0, 1, -1])]
		21: return [pick_item(["side", "pointer_range", "lean", "flip_axis", "face_update"]), random.randi() % 2]
		22: return ["window", pick_item([Rect2(), Rect2(create_vector(0, 10), create_vector(10, 40))])]
		23: return ["process_mode", pick_item([Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_DISABLED])]
		24: return ["camera_distance", pick_item([0.3, 2.5, 2.5])]
		25: return ["texture_filter", random.randi() % 3]
		26: return [pick_item(["face_up", "interactive"]), roll_probability(0.7)]
	var switches := ["top_level", "clip_contents", "shadow_enabled", "use_parent_material", "show_behind_parent", "y_sort_enabled", "focused", "flip_h"]
	return [pick_item(switches), roll_probability(0.3)]


func change_shared_resource():
	match random.randi() % 6:
		0: textures[1].update(TestTextures.create_blank_image(Vector2i(40, 56), create_color()))
		1: textures[3].region = Rect2(create_vector(0, 10).round(), create_vector(10, 30).round())
		2: textures[4].gradient.set_color(0, create_color())
		3: finishes[0].set_parameter("line_color", create_color())
		4: motions[1].hover_lift = random.randf_range(0, 30)
		5: motions[1].sway_degrees = pick_item([Vector2.ZERO, create_vector(0, 10)])
