@tool
extends Node
## Draws each preset finish on a sample card, the first time that its picture is asked for.

const PRESETS := "res://addons/tiltcard/finishes"
const SAMPLE_ART := "res://addons/tiltcard/editor/sample_card.svg"
const SIZE := Vector2(80, 104)
const CARD_SIZE := Vector2(60, 84)
const TILT_DEGREES := Vector2(14, 8)

var _pictures: Dictionary[String, ImageTexture] = {}
var _waiting: Array[String] = []
var _studio: SubViewport
var _frame_asked := 0


static func preset_paths() -> PackedStringArray:
	var paths := PackedStringArray()
	for file in DirAccess.get_files_at(PRESETS):
		if file.ends_with(".tres"):
			paths.append(PRESETS.path_join(file))
	return paths


## The amount at which a finish is seen best. All of one that removes the card leaves nothing to see.
static func showing_amount(finish: Resource) -> float:
	return 0.4 if finish.get(&"removes_card") else 1.0


func _ready() -> void:
	set_process(false)


# Each finish compiles a shader, so one to a frame keeps the editor responsive.
func _process(_delta: float) -> void:
	if _studio != null:
		if Engine.get_frames_drawn() == _frame_asked:
			return
		_take_picture(_waiting.pop_front())
	if _waiting.is_empty():
		set_process(false)
	else:
		_pose(load(_waiting[0]))


## The picture is clear at first, and fills in within a few frames.
func picture_of(path: String) -> Texture2D:
	if path not in _pictures:
		var size := _size_in_pixels()
		_pictures[path] = ImageTexture.create_from_image(Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8))
		_waiting.append(path)
		set_process(true)
	return _pictures[path]


func _size_in_pixels() -> Vector2i:
	return Vector2i(SIZE * EditorInterface.get_editor_scale())


func _pose(finish: Resource) -> void:
	var editor_scale := EditorInterface.get_editor_scale()
	var art: Texture2D = load(SAMPLE_ART)
	var card: Control = ClassDB.instantiate(&"TiltCard")
	card.set(&"texture", art)
	card.set(&"expand_mode", TextureRect.EXPAND_IGNORE_SIZE)
	card.set(&"tilt_degrees", TILT_DEGREES)
	card.set(&"finishes", [finish])
	card.set(&"finish_amount/0", showing_amount(finish))
	card.set(&"finish_seed", 1)
	card.size = CARD_SIZE * editor_scale
	card.position = (SIZE - CARD_SIZE) / 2.0 * editor_scale
	_studio = SubViewport.new()
	_studio.size = _size_in_pixels()
	_studio.transparent_bg = true
	_studio.render_target_update_mode = SubViewport.UPDATE_ONCE
	_studio.add_child(card)
	add_child(_studio)
	_frame_asked = Engine.get_frames_drawn()


func _take_picture(path: String) -> void:
	_pictures[path].set_image(_studio.get_texture().get_image())
	_studio.free()
	_studio = null
