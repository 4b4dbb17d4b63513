## The addon's finishes, each with what shows it off.

const Creature := preload("creature_card.gd").Creature

## For each finish: the picture that suits it, and how it looks.
const ENTRIES: Dictionary[String, Array] = {
	"holographic": [Creature.MOON_WHALE, "Thin bands of spectrum beside the highlight."],
	"foil": [Creature.STORM_HERON, "Spun metal of one hue, with spokes that turn."],
	"gold": [Creature.EMBER_FOX, "The art struck in polished metal."],
	"polychrome": [Creature.SUN_TEMPLE, "Ink whose hues turn with the angle."],
	"glitter": [Creature.DEEP_LANTERN, "Flecks that each flash at their own angle."],
	"pearl": [Creature.CRYSTAL_STAG, "The soft, shifting colours of a thin film."],
	"cosmos": [Creature.MOON_WHALE, "Planets, rings and drifts of star dust."],
	"radiant": [Creature.EMBER_FOX, "A cross of light that steps over a lattice."],
	"etched": [Creature.DEEP_LANTERN, "Fine ridges that show in grazing light."],
	"shattered": [Creature.EMBER_FOX, "Facets that light one by one."],
	"negative": [Creature.CRYSTAL_STAG, "A film negative with a silver sheen."],
	"shine": [Creature.MOON_WHALE, "A band of gloss that sweeps across."],
	"emboss": [Creature.SUN_TEMPLE, "The art pressed into relief."],
	"lenticular": [Creature.STORM_HERON, "Two pictures that trade with the angle."],
	"depth_window": [Creature.CRYSTAL_STAG, "The picture lies behind the frame."],
	"rarity_glow": [Creature.SUN_TEMPLE, "Light that streams from behind the card."],
	"outline": [Creature.MOON_WHALE, "A line around the real silhouette."],
	"electric": [Creature.STORM_HERON, "Arcs that crawl around the edge."],
	"burn": [Creature.SUN_TEMPLE, "Scorch, char, embers, and then nothing."],
	"dissolve": [Creature.CRYSTAL_STAG, "The card comes apart into grains of light."],
	"frozen": [Creature.DEEP_LANTERN, "Feathers of frost grow in from the edges."],
	"hologram": [Creature.EMBER_FOX, "A projection, drawn in scan lines."],
	"glitch": [Creature.MOON_WHALE, "A damaged video signal."],
	"disabled": [Creature.EMBER_FOX, "Out of play, but still readable."],
}


static func finish(id: String) -> TiltFinish:
	return load("res://addons/tiltcard/finishes/%s.tres" % id)


static func creature(id: String) -> Creature:
	return ENTRIES[id][0]


static func look(id: String) -> String:
	return ENTRIES[id][1]


## Gives the card this finish alone. One that removes the card stops part of the way.
static func apply(id: String, card: TiltCard) -> void:
	var chosen := finish(id)
	card.finishes = [chosen]
	card.set_finish_amount(0, 0.42 if chosen.removes_card else 1.0)
