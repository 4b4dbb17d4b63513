## Which of two canvas items is drawn on top. Y-sort is not considered.


static func is_above(item: CanvasItem, other: CanvasItem) -> bool:
	var rank := Vector2i(_layer(item), _z_index(item))
	var other_rank := Vector2i(_layer(other), _z_index(other))
	return item.is_greater_than(other) if rank == other_rank else rank > other_rank


## Whether an ancestor's clip_contents hides `item` at `point`, in the viewport's pixels.
static func is_clipped(item: CanvasItem, point: Vector2) -> bool:
	var parent := _parent(item)
	if parent == null:
		return false
	var control := parent as Control
	if control and control.clip_contents:
		if not (control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)).has_point(point):
			return true
	return is_clipped(parent, point)


static func _parent(item: CanvasItem) -> CanvasItem:
	return null if item.top_level else item.get_parent() as CanvasItem


static func _layer(item: CanvasItem) -> int:
	var layer := item.get_canvas_layer_node()
	return layer.layer if layer else 0


static func _z_index(item: CanvasItem) -> int:
	var parent := _parent(item)
	return item.z_index + (_z_index(parent) if parent and item.z_as_relative else 0)
