## The scenes that the benchmark times, by suite.

const Work := preload("work.gd")

const LARGE := Vector2(300, 420)
const SMALL_FACES := {count = 160, card_size = Vector2(80, 112), content = Work.Content.COMPOSITE}
const LARGE_FACES := {count = 11, card_size = Vector2(220, 308), content = Work.Content.COMPOSITE}


static func list_all() -> Dictionary[String, Array]:
	return {"boards": _list_boards(), "textures": _list_textures(), "faces": _list_faces(), "motion": _list_motion(), "finishes": _list_finishes(), "wide": _list_wide()}


static func _list_boards() -> Array[Work]:
	var table := {count = 60, card_size = Vector2(130, 182), content = Work.Content.COMPOSITE, textures = 60,
			max_rotation_degrees = 3.0, drive = Work.Drive.POINTER}
	var own_art := {count = 200, card_size = Vector2(70, 98), textures = 200, art_scale = 4, own_modulates = true}
	return [
		Work.new("160 faces at rest", SMALL_FACES.merged({drive = Work.Drive.NONE})),
		Work.new("pointer over 60 rotated faces", table),
		Work.new("160 faces at rest, beside an animation", SMALL_FACES.merged({drive = Work.Drive.NONE, has_animated_background = true})),
		Work.new("pointer over 60 rotated faces, beside an animation", table.merged({has_animated_background = true})),
		Work.new("200 tinted cards with their own fourfold art", own_art),
		Work.new("160 moving faces", SMALL_FACES),
		Work.new("160 faces with shadows", SMALL_FACES.merged({has_shadow = true})),
		Work.new("100 faces, 4 replaced a frame", SMALL_FACES.merged({count = 100, extra = Work.Extra.REPLACE_FOUR}, true)),
	]


static func _list_textures() -> Array[Work]:
	return [
		Work.new("1,900 moving cards", {count = 1900}),
		Work.new("1,900 cards at rest", {count = 1900, drive = Work.Drive.NONE}),
		Work.new("6 large moving cards", {count = 6, card_size = LARGE}),
	]


static func _list_faces() -> Array[Work]:
	return [
		Work.new("160 moving faces, beside an animation", SMALL_FACES.merged({has_animated_background = true})),
		Work.new("11 large moving faces", LARGE_FACES),
		Work.new("160 faces, a tenth changing", SMALL_FACES.merged({extra = Work.Extra.TENTH_CHANGES})),
		Work.new("160 faces, all animated", SMALL_FACES.merged({extra = Work.Extra.ALL_ANIMATED})),
	]


static func _list_motion() -> Array[Work]:
	return [
		Work.new("1,000 swaying cards", {count = 1000, drive = Work.Drive.SWAY}),
		Work.new("10,000 swaying cards", {count = 10000, drive = Work.Drive.SWAY}),
		Work.new("200 cards re-sorted", {count = 200, card_size = Vector2(60, 84), extra = Work.Extra.RESORT}),
		Work.new("pointer over 1,900 cards", {count = 1900, drive = Work.Drive.POINTER}),
	]


static func _list_finishes() -> Array[Work]:
	var each: Array[PackedStringArray] = []
	for file in ResourceLoader.list_directory("res://addons/tiltcard/finishes"):
		if file.ends_with(".tres"):
			each.append(PackedStringArray([file.get_basename()]))
	var one: Array[PackedStringArray] = [PackedStringArray(["holographic", "burn"])]
	return [
		Work.new("each finish on 6 large cards", {count = 6, card_size = LARGE, stacks = each, compares_finishes = true}),
		Work.new("160 faces with one stack", SMALL_FACES.merged({stacks = one})),
	]


static func _list_wide() -> Array[Work]:
	var mixed: Array[PackedStringArray] = [["foil"], ["gold", "shine"], [], ["holographic"]]
	var medium := {count = 200, card_size = Vector2(70, 98)}
	var list := {count = 5000, card_size = Vector2(174, 244), content = Work.Content.COMPOSITE,
			drive = Work.Drive.POINTER, extra = Work.Extra.SCROLL}
	return [
		Work.new("10 moving cards", {count = 10}),
		Work.new("1,000 moving cards", {count = 1000}),
		Work.new("10,000 moving cards", {count = 10000}),
		Work.new("1,000 tweened cards", {count = 1000, drive = Work.Drive.TWEEN}),
		Work.new("1,000 animated cards", {count = 1000, drive = Work.Drive.ANIMATION}),
		Work.new("1,000 cards, each tinted", {count = 1000, own_modulates = true}),
		Work.new("200 different textures", medium.merged({textures = 200})),
		Work.new("200 different textures at rest", medium.merged({textures = 200, drive = Work.Drive.NONE})),
		Work.new("200 cards of fourfold art", medium.merged({art_scale = 4})),
		Work.new("200 cards of fourfold art, mipmapped", medium.merged({art_scale = 4, has_mipmaps = true})),
		Work.new("200 cards with shadows", medium.merged({has_shadow = true})),
		Work.new("200 cards with edges", medium.merged({has_edge = true})),
		Work.new("200 cards, mixed finishes", medium.merged({stacks = mixed})),
		Work.new("a face of 300 nodes", {count = 1, card_size = Vector2(600, 840), content = Work.Content.CROWDED}),
		Work.new("a list of 5,000 faces", list),
		Work.new("a list of 5,000 clipped faces", list.merged({clips = true})),
		Work.new("dealing 60 faces a frame", SMALL_FACES.merged({count = 60, extra = Work.Extra.DEAL}, true)),
		Work.new("dealing 600 cards a frame", {count = 600, drive = Work.Drive.NONE, extra = Work.Extra.DEAL}),
		Work.new("a still pointer over 1,900 cards", {count = 1900, drive = Work.Drive.NONE, has_still_pointer = true}),
		Work.new("lifting among 1,900 cards", {count = 1900, drive = Work.Drive.POINTER, lifts = true}),
		Work.new("pointer over 1,000 elevated cards", {count = 1000, drive = Work.Drive.POINTER, elevation = 4.0}),
		Work.new("pointer over 10,000 elevated cards", {count = 10000, drive = Work.Drive.POINTER, elevation = 4.0}),
		Work.new("hovering over 11 large faces", LARGE_FACES.merged({drive = Work.Drive.POINTER})),
		Work.new("zooming on 160 faces", SMALL_FACES.merged({extra = Work.Extra.ZOOM})),
		Work.new("11 faces in a 4K window", LARGE_FACES.merged({card_size = Vector2(440, 616), screen = Vector2i(3840, 2160)}, true)),
	]
