extends Control
## Every finish on a small card, and the chosen one on a large card.

const Catalog := preload("../../parts/finish_catalog.gd")
const CreatureCard := preload("../../parts/creature_card.gd")
const Swatch := preload("swatch.gd")
const SWATCH := preload("swatch.tscn")

var _progress: Tween

@onready var _preview: CreatureCard = %Preview


func _ready() -> void:
	for id in Catalog.ENTRIES:
		var swatch: Swatch = SWATCH.instantiate()
		swatch.name = id.to_pascal_case()
		swatch.finish_id = id
		swatch.chosen.connect(_show_finish.bind(id))
		%Grid.add_child(swatch)
	_show_finish(Catalog.ENTRIES.keys().front())


func _show_finish(id: String) -> void:
	%FinishName.text = id.capitalize()
	%Look.text = Catalog.look(id)
	_preview.creature = Catalog.creature(id)
	_preview.face_up = true
	_preview.punch(0.3, Vector2.RIGHT)
	if _progress:
		_progress.kill()
	Catalog.apply(id, _preview)
	if Catalog.finish(id).removes_card:
		_loop_progress()


func _loop_progress() -> void:
	_progress = create_tween().set_loops()
	_progress.tween_property(_preview, ^"finish_amount/0", 1.0, 2.6).from(0.1)
	_progress.tween_interval(0.2)
