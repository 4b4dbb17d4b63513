extends Control
## Shows one page at a time under a row of tabs.

const DESIGN_SIZE := Vector2i(1280, 720)

## One for each tab.
@export var pages: Array[PackedScene] = []

var page: Control

@onready var tabs: TabBar = %Tabs


func _ready() -> void:
	# A game would set these in its project settings. This project is shared with the tests.
	var window := get_window()
	window.content_scale_size = DESIGN_SIZE
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
	_open_page(tabs.current_tab)


func _unhandled_input(event: InputEvent) -> void:
	var step := int(event.is_action_pressed(&"next_tab")) - int(event.is_action_pressed(&"previous_tab"))
	if step != 0:
		tabs.current_tab = posmod(tabs.current_tab + step, tabs.tab_count)


func _open_page(index: int) -> void:
	if page:
		page.hide()
		page.queue_free()
	page = pages[index].instantiate()
	%Pages.add_child(page)
	page.create_tween().tween_property(page, ^"modulate:a", 1.0, 0.2).from(0.0)
	_focus_first_control.call_deferred()


# A pad can only move a focus that is already somewhere.
func _focus_first_control() -> void:
	var first := page.find_next_valid_focus()
	if first and not get_viewport().gui_get_focus_owner():
		first.grab_focus()
