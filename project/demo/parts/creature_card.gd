@tool
extends TiltCard
## A picture with its name on the plate, at any size.

enum Creature { CRYSTAL_STAG, DEEP_LANTERN, EMBER_FOX, MOON_WHALE, STORM_HERON, SUN_TEMPLE }

const PICTURES: Array[Texture2D] = [
	preload("../art/card_crystal_stag.svg"),
	preload("../art/card_deep_lantern.svg"),
	preload("../art/card_ember_fox.svg"),
	preload("../art/card_moon_whale.svg"),
	preload("../art/card_storm_heron.svg"),
	preload("../art/card_sun_temple.svg"),
]
## As a share of the card's height.
const TITLE_SIZE := 0.05

@export var creature := Creature.EMBER_FOX:
	set(value):
		creature = value
		if is_node_ready():
			_show_creature()

@onready var _title: Label = %Title


func _ready() -> void:
	resized.connect(_fit_title)
	_fit_title()
	_show_creature()


func _show_creature() -> void:
	texture = PICTURES[creature]
	_title.text = str(Creature.find_key(creature)).capitalize()


func _fit_title() -> void:
	_title.add_theme_font_size_override(&"font_size", maxi(roundi(size.y * TITLE_SIZE), 1))
