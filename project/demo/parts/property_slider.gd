extends HBoxContainer
## A titled slider that sets one number of another node.

signal changed

@export var title := ""
@export var target: Node
## A property, or a part of one such as "tilt_degrees:x".
@export var property := ""
@export var low := 0.0
@export var high := 1.0
@export var step := 0.01

@onready var slider: HSlider = %Slider


func _ready() -> void:
	%Title.text = title
	# A new range moves the value, which must not reach the target.
	slider.set_block_signals(true)
	slider.min_value = low
	slider.max_value = high
	slider.step = step
	slider.set_block_signals(false)
	read_target()


func read_target() -> void:
	slider.set_value_no_signal(target.get_indexed(_path()))
	_show_value()


# The colon keeps a name with a slash in it whole.
func _path() -> NodePath:
	return NodePath(":" + property)


func _show_value() -> void:
	%Value.text = "%.*f" % [step_decimals(step), slider.value]


func _on_slider_value_changed(value: float) -> void:
	target.set_indexed(_path(), value)
	_show_value()
	changed.emit()
