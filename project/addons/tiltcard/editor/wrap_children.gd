@tool
extends RefCounted
## Records the move of sibling nodes into a new card under their parent. None of their properties changes.

const ContentBounds := preload("content_bounds.gd")
const PathRepair := preload("path_repair.gd")

## What a copy of the parent keeps, besides the properties of its own class.
const DRAWN_PROPERTIES: Array[StringName] = [&"self_modulate", &"material", &"theme_type_variation", &"clip_children", &"clip_contents"]
const MARGINS: Array[String] = ["left", "top", "right", "bottom"]

var _history: EditorUndoRedoManager
var _parent: CanvasItem
var _card: CanvasItem
## The new parent of the nodes: the card, or a descendant of it.
var _holder: CanvasItem


func _init(history: EditorUndoRedoManager, parent: CanvasItem, card: CanvasItem) -> void:
	_history = history
	_parent = parent
	_card = card
	_holder = card


## With `includes_parent`, what the parent draws and how it lays out its children move into the card too.
func record_wrap(nodes: Array[Node], includes_parent: bool) -> void:
	var is_copied := includes_parent and (ContentBounds.has_drawing(_parent) or _parent is Container)
	var properties := _list_drawn_properties()
	var face: CanvasItem = _copy_parent(properties) if is_copied or _parent is BoxContainer else Control.new() if _parent is Control else null
	if face != null:
		face.name = "Face"
		if _parent is Control:
			_place_card(ContentBounds.find_card_rect([_parent] as Array[Node] if includes_parent else nodes, _parent), face)
		if _parent is BoxContainer and not is_copied:
			_take_box_share(nodes)
		_holder.add_child(face)
		_holder = face
	var repair := PathRepair.new(_history, nodes, _parent, str(_card.name).path_join(_card.get_path_to(_holder)).trim_suffix("/."))
	if is_copied:
		repair.source = _parent
		repair.source_properties = properties
		repair.destination = str(_card.name).path_join(_card.get_path_to(_holder))
		_record_blank_parent()
	repair.record_repairs(EditorInterface.get_edited_scene_root())
	_record_nesting(nodes)


## The face keeps the rectangle of the parent, so that positions and anchors keep their meaning.
func _place_card(content_rect: Rect2, face: Control) -> void:
	var card := _card as Control
	var parent_rect := Rect2(Vector2.ZERO, (_parent as Control).size)
	face.mouse_filter = Control.MOUSE_FILTER_IGNORE
	var fills_parent := content_rect.get_area() <= parent_rect.get_area() \
			and content_rect.intersection(parent_rect).get_area() >= ContentBounds.MIN_BODY_SHARE * parent_rect.get_area()
	if fills_parent or _parent is Container or not content_rect.has_area():
		card.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
		card.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		card.size_flags_vertical = Control.SIZE_EXPAND_FILL
		return
	card.position = content_rect.position
	card.size = content_rect.size
	# A card stretches each direct child.
	var frame := Control.new()
	frame.name = "Frame"
	frame.mouse_filter = Control.MOUSE_FILTER_IGNORE
	card.add_child(frame)
	_holder = frame
	face.position = -content_rect.position
	face.size = parent_rect.size


## The card stands for `nodes` in their BoxContainer, so it expands as they do together.
func _take_box_share(nodes: Array[Node]) -> void:
	var flags_property := &"size_flags_vertical" if (_parent as BoxContainer).vertical else &"size_flags_horizontal"
	var stretch_ratio := 0.0
	for node in nodes:
		if node is Control and node.get(flags_property) & Control.SIZE_EXPAND:
			stretch_ratio += (node as Control).size_flags_stretch_ratio
	_card.set(flags_property, Control.SIZE_EXPAND_FILL if stretch_ratio > 0.0 else Control.SIZE_FILL)
	(_card as Control).size_flags_stretch_ratio = stretch_ratio if stretch_ratio > 0.0 else 1.0


func _list_drawn_properties() -> Array[StringName]:
	var base_class := "Control" if _parent is Control else "Node2D"
	var inherited := ClassDB.class_get_property_list(base_class).map(func(property: Dictionary) -> String: return property.name)
	var properties := DRAWN_PROPERTIES.duplicate()
	for property in _parent.get_property_list():
		var is_native: bool = property.usage & PROPERTY_USAGE_STORAGE and not property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
		if is_native and property.name not in inherited and property.name != "script" and not property.name.begins_with("metadata/"):
			properties.append(property.name)
	return properties


func _copy_parent(properties: Array[StringName]) -> CanvasItem:
	var copy: CanvasItem = ClassDB.instantiate(_parent.get_class())
	for property in properties:
		copy.set(property, _parent.get(property))
	return copy


## The parent keeps its class, script and input, but draws nothing and leaves no margin around the card.
func _record_blank_parent() -> void:
	var values: Dictionary[String, Variant] = {clip_children = CanvasItem.CLIP_CHILDREN_DISABLED}
	if ContentBounds.has_drawing(_parent):
		values.merge({self_modulate = Color(_parent.self_modulate, 0.0), material = null})
	if _parent is Control:
		values["clip_contents"] = false
	if _parent is PanelContainer:
		values["theme_override_styles/panel"] = StyleBoxEmpty.new()
	for side in MARGINS if _parent is MarginContainer else [] as Array[String]:
		values["theme_override_constants/margin_" + side] = 0
	for property in values:
		_history.add_do_property(_parent, property, values[property])
		_history.add_undo_property(_parent, property, _parent.get(property))


func _record_nesting(nodes: Array[Node]) -> void:
	_history.add_do_method(_parent, &"add_child", _card)
	_history.add_do_method(_parent, &"move_child", _card, nodes[0].get_index() if not nodes.is_empty() else 0)
	for node: Node in [_card] + _card.find_children("*", "", true, false):
		_history.add_do_property(node, &"owner", EditorInterface.get_edited_scene_root())
	for node in nodes:
		_history.add_do_method(node, &"reparent", _holder, false)
		_history.add_undo_method(node, &"reparent", _parent, false)
	_history.add_undo_method(_parent, &"remove_child", _card)
	for node in nodes:
		_history.add_undo_method(_parent, &"move_child", node, node.get_index())
