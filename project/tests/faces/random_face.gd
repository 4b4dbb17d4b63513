## Builds seeded random content for a face, from any of the engine's CanvasItem classes.

const TestTextures := preload("../support/textures.gd")

## These change the whole canvas, or move with the camera, so the test sets up its own.
const CANVAS_CLASSES := ["Camera2D", "CanvasModulate", "DirectionalLight2D", "Parallax2D", "ParallaxLayer"]
const SHADERS := [
	"void fragment() { COLOR.rg *= UV; }",
	"render_mode unshaded; void fragment() { COLOR.b = 0.2; }",
	"render_mode blend_add; void vertex() { VERTEX += vec2(90.0, 20.0); }",
	"void fragment() { COLOR = vec4(SCREEN_UV, 0.3, 0.8); }",
	"void fragment() { NORMAL = vec3(0.6, 0.0, 0.8); }",
]

## The channels of a bright `modulate`.
var brightness := 1.5

var _random := RandomNumberGenerator.new()
var _process_material := ParticleProcessMaterial.new()
var _materials: Array[Material] = []
var _textures := [TestTextures.create_quadrants(Vector2i(48, 32)), TestTextures.create_rounded(Vector2i(60, 60), 20.0), CanvasTexture.new()]


static func list_classes() -> Array:
	var classes := Array(ClassDB.get_inheriters_from_class("CanvasItem")).filter(func(type):
		return ClassDB.can_instantiate(type) and ClassDB.class_get_api_type(type) == ClassDB.API_CORE and type not in CANVAS_CLASSES)
	classes.sort()
	return classes


func _init():
	_process_material.gravity = Vector3.ZERO
	_textures[2].diffuse_texture = _textures[1]
	_textures[2].normal_texture = TestTextures.create_solid(Vector2i(4, 4), Color(0.9, 0.5, 0.8))
	for blend_mode in 5:
		for light_mode in 3 if blend_mode < 2 else 1:
			var material := CanvasItemMaterial.new()
			material.blend_mode = blend_mode as CanvasItemMaterial.BlendMode
			material.light_mode = light_mode as CanvasItemMaterial.LightMode
			_materials.append(material)
	for code in SHADERS:
		var material := ShaderMaterial.new()
		material.shader = Shader.new()
		material.shader.code = "shader_type canvas_item;\n" + code
		_materials.append(material)


## Adds one node of each of `classes` below `face`. Returns a description of them.
func build_content(face: Control, classes: Array, seed_value: int) -> String:
	_random.seed = seed_value
	var parents: Array[CanvasItem] = []
	for depth in [0.0, _pick_item([0.0, 20.0])]:
		var layer := TiltLayer.new()
		layer.depth = depth
		layer.size = face.size
		face.add_child(layer)
		parents.append(layer)
	var description := ""
	for type in classes:
		var node := _create_node(type)
		var style := _pick_style(node)
		for property in style:
			node.set(property, style[property])
		var parent: CanvasItem = _pick_item(parents)
		parent.add_child(node)
		description += "\n%s under %s %s: %s, material %d" % [type, parent.get_class(), parent.get("depth"), style, _materials.find(node.material)]
		# A container would move a child, and the engine cannot nest masks.
		if not node is Container and not _is_in_mask(parent):
			parents.append(node)
	return description


func _is_in_mask(node: Node) -> bool:
	return node is CanvasItem and (node.clip_children != CanvasItem.CLIP_CHILDREN_DISABLED or node is CanvasGroup or _is_in_mask(node.get_parent()))


func _pick_item(items: Array):
	return items[_random.randi() % items.size()]


func _pick_style(node: CanvasItem) -> Dictionary:
	var style := {position = Vector2(_random.randi_range(-30, 90), _random.randi_range(-30, 110))}
	var options := {material = _pick_item(_materials), z_index = _pick_item([-1, 1]), show_behind_parent = true, light_mask = 2,
			use_parent_material = true, y_sort_enabled = true, clip_contents = true, rotation = 0.4, scale = Vector2(1.5, -0.75),
			modulate = _pick_item([Color(0.9, 0.6, 1.0, 0.7), Color(brightness, brightness, brightness)])}
	for property in options:
		if _random.randf() < (0.5 if property == &"material" else 0.15) and property in node:
			style[property] = options[property]
	return style


func _create_node(type: String) -> CanvasItem:
	var node: CanvasItem = ClassDB.instantiate(type)
	var texture: Texture2D = _pick_item(_textures)
	var points := PackedVector2Array([Vector2.ZERO, Vector2(70, 5), Vector2(20, 50)])
	var values := {text = "Wag jy", title = "Title", texture = texture, texture_normal = texture, texture_progress = texture, value = 40,
			polygon = points, points = points, editor_only = false, size = Vector2(70, 50), sprite_frames = SpriteFrames.new(),
			mesh = ArrayMesh.new(), amount = 1, lifetime = 500.0, explosiveness = 1.0, gravity = Vector2.ZERO, gravity_scale = 0.0, process_material = _process_material}
	values.sprite_frames.add_frame("default", texture)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	values.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	if node is Light2D:
		values.merge({texture = _textures[1], energy = 0.2, blend_mode = Light2D.BLEND_MODE_SUB}, true)
	for property in values:
		if property in node and typeof(node.get(property)) in [typeof(values[property]), TYPE_NIL, TYPE_FLOAT]:
			node.set(property, values[property])
	if node is Container or node is CanvasGroup:
		var content := ColorRect.new()
		content.custom_minimum_size = Vector2(30, 40)
		content.name = "Content"
		content.color = Color.DARK_ORANGE
		node.add_child(content)
	return node
