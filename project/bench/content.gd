## What the benchmark's cards show.

const Work := preload("work.gd")

const ART_NAMES: Array[String] = ["moon_whale", "ember_fox", "crystal_stag", "storm_heron", "sun_temple", "deep_lantern"]

static var _textures: Dictionary[Vector4i, Texture2D] = {}
static var _themes: Dictionary[Vector2, Theme] = {}


static func clear_cache() -> void:
	_textures.clear()
	_themes.clear()


static func get_texture(work: Work, index: int) -> Texture2D:
	return _create_art(Vector2i(work.card_size) * work.art_scale, index % work.textures, work.has_mipmaps)


static func create_face(work: Work, index: int) -> Control:
	var panel := Panel.new()
	panel.size = work.card_size
	panel.theme = _theme(work.card_size)
	if work.content == Work.Content.CROWDED:
		_add_crowd(panel)
	else:
		_add_card_parts(panel, index % work.textures)
	return panel


static func _create_art(size: Vector2i, variant: int, has_mipmaps := false) -> Texture2D:
	var key := Vector4i(size.x, size.y, variant, int(has_mipmaps))
	if key not in _textures:
		var source: Texture2D = load("res://demo/art/card_%s.svg" % ART_NAMES[variant % ART_NAMES.size()])
		var image := source.get_image()
		image.clear_mipmaps()
		image.resize(size.x, size.y, Image.INTERPOLATE_LANCZOS)
		if has_mipmaps:
			image.generate_mipmaps()
		_textures[key] = ImageTexture.create_from_image(image)
	return _textures[key]


static func _theme(size: Vector2) -> Theme:
	if size not in _themes:
		var frame := StyleBoxFlat.new()
		frame.bg_color = Color("2b2440")
		frame.border_color = Color("c9a24b")
		frame.set_border_width_all(2)
		frame.set_corner_radius_all(roundi(size.x / 16.0))
		_themes[size] = Theme.new()
		_themes[size].default_font_size = clampi(roundi(size.y / 16.0), 7, 36)
		_themes[size].set_stylebox("panel", "Panel", frame)
	return _themes[size]


## `share` is in fractions of the panel.
static func _add_part(panel: Panel, part: Control, share: Rect2, text := "") -> void:
	part.position = (share.position * panel.size).round()
	part.set("text", text)
	panel.add_child(part)
	part.set_deferred("size", (share.size * panel.size).round())


static func _add_card_parts(panel: Panel, art_variant: int) -> void:
	var art := TextureRect.new()
	art.texture = _create_art(Vector2i(Vector2(0.88, 0.4) * panel.size), art_variant)
	var rules := RichTextLabel.new()
	rules.bbcode_enabled = true
	rules.scroll_active = false
	_add_part(panel, Label.new(), Rect2(0.82, 0.02, 0.12, 0.1), "3")
	_add_part(panel, art, Rect2(0.06, 0.14, 0.88, 0.4))
	_add_part(panel, Label.new(), Rect2(0.06, 0.02, 0.7, 0.1), "Moon Whale")
	_add_part(panel, rules, Rect2(0.06, 0.56, 0.88, 0.22), "[b]Dive:[/b] draw [color=gold]two[/color] cards.")
	_add_part(panel, Button.new(), Rect2(0.2, 0.79, 0.6, 0.14), "Play")


static func _add_crowd(panel: Panel) -> void:
	for index in 300:
		var part: Control = ClassDB.instantiate(&"Button" if index % 3 == 0 else &"Label")
		part.add_theme_font_size_override("font_size", 12)
		_add_part(panel, part, Rect2(0.01 + index % 10 * 0.098, 0.01 + floorf(index / 10.0) * 0.0325, 0.09, 0.03), str(index))
