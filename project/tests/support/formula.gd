## The documented projection, written apart from the addon's own.


## Where `point` of a flat card that fills `card` is drawn.
static func project_point(point: Vector2, card: Rect2, tilt_degrees: Vector2, camera_distance := 2.5) -> Vector2:
	var a := deg_to_rad(tilt_degrees.x)
	var b := deg_to_rad(tilt_degrees.y)
	var p := point - card.get_center()
	var z := -p.x * sin(a) + p.y * sin(b) * cos(a)
	var turned := Vector2(p.x * cos(a) + p.y * sin(a) * sin(b), p.y * cos(b))
	return card.get_center() + turned / (1.0 + z / (camera_distance * card.size.y))


static func project_corners(card: Rect2, tilt_degrees: Vector2, camera_distance := 2.5) -> Array:
	var flat := [card.position, Vector2(card.end.x, card.position.y), card.end, Vector2(card.position.x, card.end.y)]
	return flat.map(func(corner): return project_point(corner, card, tilt_degrees, camera_distance))
