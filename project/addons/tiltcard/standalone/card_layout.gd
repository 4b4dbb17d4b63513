## Where a TextureRect or Sprite2D draws its whole texture or frame, atlas margin included.


## In local pixels, with a negative size on a flipped axis. Empty if nothing is drawn.
static func card_rect(node: CanvasItem) -> Rect2:
	var control := node as TextureRect
	if control and _is_drawable(control.texture):
		return _flipped(_control_rect(control), control.flip_h, control.flip_v)
	var sprite := node as Sprite2D
	if sprite and _is_drawable(sprite.texture):
		return _flipped(_sprite_rect(sprite), sprite.flip_h, sprite.flip_v)
	return Rect2()


static func _is_drawable(texture: Texture2D) -> bool:
	return texture != null and texture.get_width() > 0 and texture.get_height() > 0


static func _flipped(rect: Rect2, flip_h: bool, flip_v: bool) -> Rect2:
	var flips := Vector2(float(flip_h), float(flip_v))
	return Rect2(rect.position + rect.size * flips, rect.size * (Vector2.ONE - 2.0 * flips))


static func _control_rect(control: TextureRect) -> Rect2:
	var size := control.size
	match control.stretch_mode:
		TextureRect.STRETCH_KEEP, TextureRect.STRETCH_KEEP_CENTERED:
			size = control.texture.get_size()
		TextureRect.STRETCH_KEEP_ASPECT, TextureRect.STRETCH_KEEP_ASPECT_CENTERED:
			size = _fitted(control.texture.get_size(), control.size)
	var is_centred := control.stretch_mode in [TextureRect.STRETCH_KEEP_CENTERED, TextureRect.STRETCH_KEEP_ASPECT_CENTERED]
	return Rect2((control.size - size) / 2.0 if is_centred else Vector2.ZERO, size)


# In whole pixels, as TextureRect does it.
static func _fitted(art: Vector2, room: Vector2) -> Vector2:
	var width := floorf(art.x * room.y / art.y)
	if width <= room.x:
		return Vector2(width, floorf(room.y))
	return Vector2(floorf(room.x), floorf(art.y * floorf(room.x) / art.x))


# Sprite2D.get_rect() rounds the size, which the sprite's drawing does not.
static func _sprite_rect(sprite: Sprite2D) -> Rect2:
	var sheet := sprite.region_rect.size if sprite.region_enabled else sprite.texture.get_size()
	var size := sheet / Vector2(sprite.hframes, sprite.vframes)
	var origin := sprite.offset - size / 2.0 if sprite.centered else sprite.offset
	if sprite.get_viewport().snap_2d_transforms_to_pixel:
		origin = (origin + Vector2(0.5, 0.5)).floor()
	return Rect2(origin, size)
