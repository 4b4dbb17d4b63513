@tool
extends Button
## Opens a gallery of the preset finishes. A click on one adds it to the card, or takes it off.

const FinishEdits := preload("finish_edits.gd")
const Thumbnails := preload("finish_thumbnails.gd")

const COLUMNS := 6

var card: Node
var thumbnails: Thumbnails


func _init() -> void:
	name = "FinishPicker"
	text = "Pick a Finish..."
	theme_type_variation = &"InspectorActionButton"
	size_flags_horizontal = SIZE_SHRINK_CENTER


func _ready() -> void:
	icon = load("res://addons/tiltcard/icons/tilt_finish.svg")


func _pressed() -> void:
	var grid := GridContainer.new()
	grid.columns = COLUMNS
	var gallery := PopupPanel.new()
	gallery.add_child(grid)
	gallery.popup_hide.connect(gallery.queue_free)
	for path in Thumbnails.preset_paths():
		grid.add_child(_make_tile(path, gallery))
	add_child(gallery)
	gallery.reset_size()
	var corner := get_screen_position() + Vector2(size.x - gallery.size.x, size.y)
	gallery.popup(Rect2i(Vector2i(corner), gallery.size))


func _make_tile(path: String, gallery: Popup) -> Button:
	var finish := load(path)
	var tile := Button.new()
	tile.text = path.get_file().get_basename().capitalize()
	tile.toggle_mode = true
	tile.button_pressed = FinishEdits.has(card, finish)
	tile.disabled = FinishEdits.is_full(card) and not tile.button_pressed
	if tile.disabled:
		tile.tooltip_text = "A card has at most %d finishes. Take one off first." % FinishEdits.MOST_FINISHES
	tile.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	tile.vertical_icon_alignment = VERTICAL_ALIGNMENT_TOP
	# The editor's theme tints icons, which would falsify the colours.
	for state: String in ["normal", "hover", "pressed", "hover_pressed", "focus"]:
		tile.add_theme_color_override("icon_%s_color" % state, Color.WHITE)
	tile.icon = thumbnails.picture_of(path)
	tile.pressed.connect(_pick.bind(finish, gallery))
	return tile


func _pick(finish: Resource, gallery: Popup) -> void:
	gallery.hide()
	if FinishEdits.has(card, finish):
		FinishEdits.remove(card, finish)
	else:
		FinishEdits.add(card, finish, Thumbnails.showing_amount(finish))
