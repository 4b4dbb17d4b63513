extends VBoxContainer
## A small card that wears one finish, over the finish's name.

signal chosen

const Catalog := preload("../../parts/finish_catalog.gd")
const CreatureCard := preload("../../parts/creature_card.gd")

var finish_id := "foil"

@onready var card: TiltCard = %Card
@onready var _caption: Label = %Caption


func _ready() -> void:
	card.texture = CreatureCard.PICTURES[Catalog.creature(finish_id)]
	Catalog.apply(finish_id, card)
	_caption.text = finish_id.capitalize()


func _on_card_focus_entered() -> void:
	_caption.add_theme_color_override(&"font_color", get_theme_color(&"font_color", &"Eyebrow"))
	chosen.emit()


func _on_card_focus_exited() -> void:
	_caption.remove_theme_color_override(&"font_color")
