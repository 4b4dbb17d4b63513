extends Control
## A grid of focusable cards. Godot's own focus moves through it, with pad, keys or pointer.

const Catalog := preload("../../parts/finish_catalog.gd")
const Items := preload("items.gd")
const ItemTile := preload("item_tile.gd")
const TILE := preload("item_tile.tscn")


func _ready() -> void:
	for item in Items.ALL:
		var tile: ItemTile = TILE.instantiate()
		_dress(tile, item[0], item[1])
		tile.focus_entered.connect(_show_item.bindv(item))
		tile.equipped_changed.connect(_count_equipped)
		%Grid.add_child(tile)
	_show_item.callv(Items.ALL[0])


func _dress(card: TiltCard, picture: String, rarity: Items.Rarity) -> void:
	card.texture = load("res://demo/art/item_%s.svg" % picture)
	var stack: Array[TiltFinish] = []
	stack.assign(Items.RARITY_FINISHES[rarity].map(Catalog.finish))
	card.finishes = stack
	card.set_finish_amount(0, Items.RARITY_AMOUNTS[rarity])


func _show_item(picture: String, rarity: Items.Rarity, title: String, story: String) -> void:
	_dress(%Preview, picture, rarity)
	%Rarity.text = Items.Rarity.find_key(rarity)
	%Rarity.add_theme_color_override(&"font_color", Items.RARITY_COLORS[rarity])
	%ItemName.text = title
	%Story.text = story


func _count_equipped() -> void:
	var count := %Grid.get_children().filter(func(tile: ItemTile) -> bool: return tile.is_equipped).size()
	%Equipped.text = "%d equipped" % count
	%Load.value = count
