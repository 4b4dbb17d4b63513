extends RefCounted
## One scene to time, described apart from the route that draws it.

enum Content { TEXTURE, COMPOSITE, CROWDED }
## How the cards come to move.
enum Drive { NONE, SCRIPT, SWAY, TWEEN, ANIMATION, POINTER }
## What else happens on each frame.
enum Extra { NONE, TENTH_CHANGES, ALL_ANIMATED, RESORT, SCROLL, DEAL, REPLACE_FOUR, ZOOM }

var title := ""
var count := 1
var card_size := Vector2(22, 30)
var content := Content.TEXTURE
var drive := Drive.SCRIPT
var extra := Extra.NONE
var screen := Vector2i(1920, 1080)
## The number of different pictures among the cards.
var textures := 1
## How many times larger than the card its art is.
var art_scale := 1
var has_mipmaps := false
var has_shadow := false
var has_edge := false
## Whether a hovered card rises over its neighbours.
var lifts := false
var elevation := 0.0
## Each card is rotated by a different angle of up to this many degrees.
var max_rotation_degrees := 0.0
## Whether a node beside the cards changes in every frame. TiltCard must then poll its faces.
var has_animated_background := false
var has_still_pointer := false
var own_modulates := false
## Whether each card sets clip_contents, which lets the engine skip what is in it.
var clips := false
## Each is the names of one stack of finishes. The cards take them in turn. The other routes alternate between as
## many shaders, which draw no finish.
var stacks: Array[PackedStringArray] = []
## Whether each stack is a route of its own, beside a card with no finish.
var compares_finishes := false


func _init(work_title: String, settings: Dictionary) -> void:
	title = work_title
	for setting: String in settings:
		set(setting, settings[setting])


## Where a card lies. More cards than fit are laid over the first ones, except in a list.
func get_position(index: int) -> Vector2:
	var pitch := (card_size * 1.1).ceil()
	var columns := floori(screen.x / pitch.x)
	var row := floori(float(index) / columns)
	if extra != Extra.SCROLL:
		row %= floori(screen.y / pitch.y)
	return Vector2(index % columns, row) * pitch + (card_size * 0.05).ceil()
