@tool
## Finds the rectangle that a card around some nodes should have.

## One part that covers this much of them all is the card, and the others hang over its edge.
const MIN_BODY_SHARE := 0.6


## Returns it in the pixels of `parent`. It has no area if `nodes` and their descendants draw nothing measurable.
static func find_card_rect(nodes: Array[Node], parent: CanvasItem) -> Rect2:
	var rects: Array[Rect2] = []
	for node in nodes:
		_collect_rects(node, parent.get_global_transform().affine_inverse(), rects)
	var largest := Rect2()
	var whole := Rect2() if rects.is_empty() else rects[0]
	for rect in rects:
		largest = rect if rect.get_area() > largest.get_area() else largest
		whole = whole.merge(rect)
	return largest if largest.get_area() >= MIN_BODY_SHARE * whole.get_area() else whole


## Whether anything measurable that `first` draws overlaps anything that `second` does.
static func overlaps(first: Array[Node], second: Array[Node]) -> bool:
	var first_rects: Array[Rect2] = []
	var second_rects: Array[Rect2] = []
	for node in first + second:
		_collect_rects(node, Transform2D.IDENTITY, first_rects if node in first else second_rects)
	return first_rects.any(func(rect: Rect2) -> bool: return second_rects.any(rect.intersects))


## Whether the engine draws anything for `node` itself.
static func has_drawing(node: Node) -> bool:
	if node is Container:
		return node is PanelContainer
	return node is Sprite2D or node is AnimatedSprite2D or node is Polygon2D or (node is Control and node.get_class() != "Control")


static func _collect_rects(node: Node, to_parent: Transform2D, rects: Array[Rect2]) -> void:
	var item := node as CanvasItem
	if item == null or not item.visible or item.top_level:
		return
	var rect := _get_own_rect(item)
	if rect.has_area():
		rects.append(to_parent * item.get_global_transform() * rect)
	if not (item is Control and (item as Control).clip_contents):
		for child in item.get_children():
			_collect_rects(child, to_parent, rects)


static func _get_own_rect(item: CanvasItem) -> Rect2:
	if item is Control:
		return Rect2(Vector2.ZERO, (item as Control).size) if has_drawing(item) else Rect2()
	if item is Sprite2D:
		return (item as Sprite2D).get_rect()
	var sprite := item as AnimatedSprite2D
	if sprite == null or sprite.sprite_frames == null or sprite.sprite_frames.get_frame_count(sprite.animation) == 0:
		return Rect2()
	var size := sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame).get_size()
	return Rect2(sprite.offset - (size / 2.0 if sprite.centered else Vector2.ZERO), size)
