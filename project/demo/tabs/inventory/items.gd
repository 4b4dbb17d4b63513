## What is in the bag.

enum Rarity { COMMON, RARE, EPIC, LEGENDARY }

const RARITY_COLORS: Array[Color] = [Color("a79fce"), Color("6cc8ff"), Color("d79bff"), Color("f0c674")]
const RARITY_FINISHES: Array[Array] = [[], ["holographic"], ["shattered"], ["shine", "rarity_glow"]]
## Of the first finish. A full foil would drown so small a picture.
const RARITY_AMOUNTS: Array[float] = [0.0, 0.4, 0.5, 1.0]

## Each is a picture, a rarity, a name and a line about it.
const ALL: Array[Array] = [
	["sword", Rarity.COMMON, "Iron Sword", "Plain, heavy and honest."],
	["shield", Rarity.RARE, "Star Shield", "Turns a blade, and the light with it."],
	["potion", Rarity.COMMON, "Red Tonic", "Tastes of cherries. Mends most things."],
	["crown", Rarity.LEGENDARY, "Crown of Noon", "Whoever wears it casts no shadow."],
	["key", Rarity.COMMON, "Cellar Key", "The cellar has not been found."],
	["tome", Rarity.EPIC, "Mirror Tome", "Each page shows the one before."],
	["ring", Rarity.RARE, "Moss Ring", "Always a little damp."],
	["crystal", Rarity.COMMON, "Cave Quartz", "Hums when the weather turns."],
	["sword", Rarity.EPIC, "Glass Edge", "Broken once, and sharper for it."],
	["tome", Rarity.COMMON, "Field Notes", "Mostly about mushrooms."],
	["potion", Rarity.RARE, "Prism Draught", "A different taste from every side."],
	["shield", Rarity.COMMON, "Watch Shield", "One careful owner."],
	["key", Rarity.EPIC, "Winter Key", "Opens any door that has frozen shut."],
	["sword", Rarity.LEGENDARY, "Daybreak", "Too bright to carry at night."],
	["crown", Rarity.COMMON, "Stage Crown", "Convincing from the third row."],
	["crystal", Rarity.RARE, "Aurora Shard", "A piece of a northern night."],
	["ring", Rarity.COMMON, "Market Ring", "The stone is probably glass."],
	["potion", Rarity.EPIC, "Bottled Storm", "Do not shake."],
]
