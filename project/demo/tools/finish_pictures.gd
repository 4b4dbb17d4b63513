extends "scripted_demo.gd"
## Saves <finish>.png for each finish: dark art and light art, turned opposite ways.

const Catalog := preload("../parts/finish_catalog.gd")
const CreatureCard := preload("../parts/creature_card.gd")
const CARD := preload("../parts/creature_card.tscn")
const THEME := preload("../theme/theme.tres")
const PICTURE := Rect2i(0, 0, 880, 680)
const CARD_SIZE := Vector2(360, 504)


func _run() -> void:
	pointer.hide()
	RenderingServer.set_default_clear_color(Color("1c1540"))
	var cards: Array[TiltCard] = [
		_add_card(CreatureCard.Creature.EMBER_FOX, 0.26, Vector2(-20, 8)),
		_add_card(CreatureCard.Creature.CRYSTAL_STAG, 0.74, Vector2(14, -6)),
	]
	for id in Catalog.ENTRIES:
		for card in cards:
			Catalog.apply(id, card)
		await pointer.wait(0.1)
		save((await picture()).get_region(PICTURE), id)


func _add_card(creature: CreatureCard.Creature, across: float, tilt: Vector2) -> TiltCard:
	var card: CreatureCard = CARD.instantiate()
	card.creature = creature
	card.theme = THEME
	card.size = CARD_SIZE
	card.position = Vector2(PICTURE.size) * Vector2(across, 0.5) - CARD_SIZE / 2.0
	card.tilt_degrees = tilt
	card.interactive = false
	card.shadow_enabled = false
	card.finish_seed = creature + 1
	root.add_child(card)
	return card
