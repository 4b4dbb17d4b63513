@tool
## Puts the selected nodes inside a new card, and keeps the scene's picture.

const ContentBounds := preload("content_bounds.gd")
const PathRepair := preload("path_repair.gd")
const WrapChildren := preload("wrap_children.gd")

## What moves from the node to the card, in an order in which setting one never undoes another.
const ORDERING: Array[StringName] = [&"top_level", &"show_behind_parent", &"z_index", &"z_as_relative"]
const NODE_2D_PLACEMENT: Array[StringName] = [&"position", &"rotation", &"scale", &"skew"]
const CONTROL_PLACEMENT: Array[StringName] = [
	&"layout_mode", &"grow_horizontal", &"grow_vertical",
	&"anchor_left", &"anchor_top", &"anchor_right", &"anchor_bottom",
	&"offset_left", &"offset_top", &"offset_right", &"offset_bottom",
	&"rotation", &"scale", &"pivot_offset", &"pivot_offset_ratio",
	&"size_flags_horizontal", &"size_flags_vertical", &"size_flags_stretch_ratio",
]
## Other views of the same, which an animation may use.
const DERIVED: Array[StringName] = [&"position", &"size", &"global_position", &"rotation_degrees", &"transform"]


static func get_card_class(selected: Array[Node]) -> String:
	return "TiltCard" if (selected[0] if selected.size() == 1 else selected[0].get_parent()) is Control else "TiltCard2D"


## Returns why `selected` cannot be wrapped, or an empty string if it can.
static func get_refusal(selected: Array[Node]) -> String:
	if not ClassDB.class_exists(&"TiltCard"):
		return "TiltCard has no native library for this platform. Use the shaders in addons/tiltcard/standalone."
	if selected.is_empty() or not selected.all(_is_canvas_item):
		return "Select the Controls or Node2Ds to wrap."
	if selected == [EditorInterface.get_edited_scene_root()]:
		return _get_move_refusal(_list_child_items(selected[0]))
	if selected.size() == 1:
		return _get_move_refusal(selected)
	var parent := selected[0].get_parent()
	var siblings := _list_child_items(parent)
	if -1 in selected.map(siblings.find) or not parent is CanvasItem:
		return "Several nodes must be children of one Control or Node2D."
	var skipped := _list_skipped_siblings(selected)
	if parent is Container and selected.size() < siblings.size() and not (parent is BoxContainer and skipped.is_empty()):
		return "'%s' lays out these nodes, and could not do so inside a card. Wrap all its children, or one." % parent.name
	for sibling in skipped:
		var later := selected.filter(func(node: Node) -> bool: return node.get_index() > sibling.get_index())
		if ContentBounds.overlaps([sibling] as Array[Node], later):
			return "'%s' is drawn between these nodes, and overlaps them. Select it too." % sibling.name
	return _get_move_refusal(selected)


static func wrap_selection() -> void:
	var selected := EditorInterface.get_selection().get_selected_nodes()
	var refusal := get_refusal(selected)
	if not refusal.is_empty():
		EditorInterface.get_editor_toaster().push_toast(refusal, EditorToaster.SEVERITY_WARNING)
		return
	var node: CanvasItem = selected[0]
	var card: CanvasItem = ClassDB.instantiate(get_card_class(selected))
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Wrap in " + card.get_class(), UndoRedo.MERGE_DISABLE, node)
	history.add_do_reference(card)
	if selected.size() > 1:
		var parent: CanvasItem = node.get_parent()
		card.name = _find_free_name(parent, "Card")
		selected.sort_custom(func(first: Node, second: Node) -> bool: return first.get_index() < second.get_index())
		var fills_container := parent is Container and selected.size() == _list_child_items(parent).size()
		WrapChildren.new(history, parent, card).record_wrap(selected, fills_container)
	elif node == EditorInterface.get_edited_scene_root() or _is_smaller_than_content(node):
		card.name = _find_free_name(node, "Card")
		WrapChildren.new(history, node, card).record_wrap(_list_child_items(node), true)
	else:
		card.name = _find_free_name(node.get_parent(), "%sCard" % node.name)
		_record_wrap(history, node, card)
	_record_selection(history, selected, card)
	history.commit_action()


static func _is_canvas_item(node: Node) -> bool:
	return node is CanvasItem


static func _list_child_items(parent: Node) -> Array[Node]:
	return parent.get_children().filter(_is_canvas_item)


## Returns the nodes that lie between those of `selected`, which are siblings.
static func _list_skipped_siblings(selected: Array[Node]) -> Array[Node]:
	var siblings := _list_child_items(selected[0].get_parent())
	var indices := selected.map(siblings.find)
	return siblings.slice(indices.min(), indices.max()).filter(func(node: Node) -> bool: return node not in selected)


static func _get_move_refusal(nodes: Array[Node]) -> String:
	var root := EditorInterface.get_edited_scene_root()
	for node in nodes:
		if node.is_class("TiltLayer"):
			return "A TiltLayer must stay a direct child of its card."
		if node.owner != root or _is_inherited(node, root):
			return "'%s' comes from another scene. Open that scene, and wrap it there." % node.name
	return ""


## A card in the position of such a node would tilt about a corner of the picture.
static func _is_smaller_than_content(node: CanvasItem) -> bool:
	var control := node as Control
	return control != null and _get_move_refusal(_list_child_items(control)).is_empty() \
			and control.size.x * control.size.y < ContentBounds.MIN_BODY_SHARE * ContentBounds.find_card_rect([control], control).get_area()


static func _record_wrap(history: EditorUndoRedoManager, node: CanvasItem, card: CanvasItem) -> void:
	var placement := ORDERING + (CONTROL_PLACEMENT if node is Control else NODE_2D_PLACEMENT)
	_record_nesting(history, node, card)
	_record_handover(history, node, card, placement)
	var repair := PathRepair.new(history, [node], node.get_parent(), card.name)
	repair.source = node
	repair.source_properties = placement + DERIVED
	repair.destination = card.name
	repair.record_repairs(node.owner)


static func _record_nesting(history: EditorUndoRedoManager, node: Node, card: Node) -> void:
	var parent := node.get_parent()
	history.add_do_method(node, &"add_sibling", card)
	history.add_do_property(card, &"owner", node.owner)
	history.add_do_method(node, &"reparent", card, false)
	history.add_undo_method(node, &"reparent", parent, false)
	history.add_undo_method(parent, &"remove_child", card)
	history.add_undo_method(parent, &"move_child", node, node.get_index())


## The node is left with a new card's values, so that nothing is applied twice.
static func _record_handover(history: EditorUndoRedoManager, node: Node, card: Node, placement: Array[StringName]) -> void:
	for property in placement:
		# Godot 4.5 has no pivot_offset_ratio.
		if property in node:
			history.add_do_property(card, property, node.get(property))
			history.add_do_property(node, property, card.get(property))
			history.add_undo_property(node, property, node.get(property))


static func _record_selection(history: EditorUndoRedoManager, nodes: Array[Node], card: Node) -> void:
	var selection := EditorInterface.get_selection()
	history.add_do_method(selection, &"clear")
	history.add_do_method(selection, &"add_node", card)
	history.add_undo_method(selection, &"clear")
	for node in nodes:
		history.add_undo_method(selection, &"add_node", node)


static func _find_free_name(parent: Node, preferred_name: String) -> String:
	var candidate := preferred_name
	var number := 1
	while parent.has_node(candidate):
		number += 1
		candidate = preferred_name + str(number)
	return candidate


## Only a packed scene tells which scene it inherits from.
static func _is_inherited(node: Node, root: Node) -> bool:
	var packed := PackedScene.new()
	var state := packed.get_state().get_base_scene_state() if packed.pack(root) == OK else null
	var path := "./%s" % root.get_path_to(node)
	while state != null:
		for index in state.get_node_count():
			if str(state.get_node_path(index)) == path:
				return true
		state = state.get_base_scene_state()
	return false
