extends TiltCard
## One item in the bag. Focus outlines it, and a press equips it.

signal equipped_changed

const OUTLINE := preload("cursor.tres")

var is_equipped := false


func _ready() -> void:
	# The outline goes last in the stack, and shows only as far as its amount says.
	var stack := finishes
	stack.append(OUTLINE)
	finishes = stack
	set_finish_amount(stack.size() - 1, 0.0)
	focus_entered.connect(_fade_outline.bind(1.0))
	focus_exited.connect(_fade_outline.bind(0.0))


func _fade_outline(amount: float) -> void:
	create_tween().tween_property(self, "finish_amount/%d" % (finishes.size() - 1), amount, 0.12)


func _on_pressed() -> void:
	is_equipped = not is_equipped
	%Badge.visible = is_equipped
	punch()
	equipped_changed.emit()
