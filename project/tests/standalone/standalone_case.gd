extends "res://tests/support/test_case.gd"
## What the tests of the standalone shaders share.

const CardTilt := preload("res://addons/tiltcard/standalone/card_tilt.gd")
const Hover3D := preload("res://addons/tiltcard/standalone/hover_3d.gd")
const CARD_TILT := preload("res://addons/tiltcard/standalone/card_tilt.gdshader")
const HOVER_3D := preload("res://addons/tiltcard/standalone/hover_3d.gdshader")
const SCRIPTS := {CARD_TILT: CardTilt, HOVER_3D: Hover3D}
const SHADERS := [CARD_TILT, HOVER_3D]
const CARD := Rect2(220, 100, 200, 280)
## Under these a flat card should equal the plain node.
const BARE := {tilt_margin = 0.0, glare = 0.0, _isSpecularLight = false}


func title(shader: Shader) -> String:
	return shader.resource_path.get_file().get_basename()


func create_shaded_material(shader: Shader, uniforms := {}) -> ShaderMaterial:
	var made := ShaderMaterial.new()
	made.shader = shader
	var values := uniforms.merged(BARE)
	for uniform in values:
		made.set_shader_parameter(uniform, values[uniform])
	return made


## A TextureRect that fills CARD, unless `properties` say otherwise.
func add_rect(properties := {}, script: Script = null, parent: Node = null):
	var node := TextureRect.new()
	node.set_script(script)
	var all := {expand_mode = TextureRect.EXPAND_IGNORE_SIZE, position = CARD.position, size = CARD.size, texture = TestTextures.create_solid(CARD.size)}
	all.merge(properties, true)
	return add_node(node, all, parent)


func add_sprite(properties := {}, script: Script = null, parent: Node = null):
	var node := Sprite2D.new()
	node.set_script(script)
	return add_node(node, properties.merged({position = CARD.get_center(), texture = TestTextures.create_solid(CARD.size)}), parent)


## A scripted TextureRect whose visible card is its whole rectangle.
func add_card(shader: Shader, properties := {}, parent: Node = null):
	return add_rect(properties.merged({material = create_shaded_material(shader), ease_rate = 1000.0}), SCRIPTS[shader], parent)


## Poses a card of `card_size` as a pointer at `lean` would, by its uniforms alone.
func pose(node: CanvasItem, lean: Vector2, card_size := CARD.size):
	node.material.set_shader_parameter("tilt_degrees", lean * Vector2(22, -16))
	node.material.set_shader_parameter("_mousePos", lean * card_size / 2.0)


## Where the documented formulas draw `point` of a card posed by pose().
func project_point(shader: Shader, point: Vector2, card: Rect2, lean: Vector2) -> Vector2:
	if shader == CARD_TILT:
		return Formula.project_point(point, card, lean * Vector2(22, -16))
	var unit := (point - card.get_center()) / card.size
	var p := lean.x * 0.35
	var q := lean.y * 0.35
	var z := unit.x * sin(p) + unit.y * sin(q) * cos(p)
	return card.get_center() + card.size * Vector2(unit.x * cos(p) - unit.y * sin(p) * sin(q), unit.y * cos(q)) / (1.0 + z / 2.0)


func project_corners(shader: Shader, card: Rect2, lean: Vector2) -> Array:
	return Formula.project_corners(card, Vector2.ZERO).map(func(corner): return project_point(shader, corner, card, lean))


## The picture with `node` in it, which is then freed.
func capture_and_free(node: Node) -> Image:
	var image := await capture_frame()
	node.free()
	return image
