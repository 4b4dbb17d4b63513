@tool
extends RefCounted
## Keeps a scene's NodePath properties and animation tracks on their targets when sibling nodes are wrapped.
## It runs before the wrap, while the old paths still lead somewhere.

## Paths to these properties of `source` will lead to the new node at `destination`, which takes them over.
var source: Node
var source_properties: Array[StringName] = []
## Relative to the parent of the wrapped nodes.
var destination := ""

var _history: EditorUndoRedoManager
var _parent: Node
var _wrapped: Array[Node]
var _inserted_path: String


## `inserted_path` leads from the parent of `wrapped` to their new parent.
func _init(history: EditorUndoRedoManager, wrapped: Array[Node], parent: Node, inserted_path: String) -> void:
	_history = history
	_parent = parent
	_wrapped = wrapped
	_inserted_path = inserted_path


## Adds the repairs to the action that is being recorded.
func record_repairs(scene_root: Node) -> void:
	_record_node(scene_root, scene_root)
	for node in scene_root.find_children("*"):
		_record_node(node, scene_root)


func _record_node(node: Node, scene_root: Node) -> void:
	for property in node.get_property_list():
		if property.type == TYPE_NODE_PATH and property.usage & PROPERTY_USAGE_STORAGE:
			var path: NodePath = node.get(property.name)
			if _repair_path(node, path) != path:
				_history.add_do_property(node, property.name, _repair_path(node, path))
				_history.add_undo_property(node, property.name, path)
	var mixer := node as AnimationMixer
	# An instanced scene's animations are that scene's to save.
	if mixer != null and scene_root in [mixer, mixer.owner] and mixer.has_node(mixer.root_node):
		for animation_name in mixer.get_animation_list():
			_record_animation(mixer.get_animation(animation_name), mixer.get_node(mixer.root_node))


func _record_animation(animation: Animation, start: Node) -> void:
	for track in animation.get_track_count():
		var path := animation.track_get_path(track)
		if _repair_path(start, path) != path:
			_history.force_fixed_history()
			_history.add_do_method(animation, &"track_set_path", track, _repair_path(start, path))
			_history.add_undo_method(animation, &"track_set_path", track, path)


func _repair_path(start: Node, path: NodePath) -> NodePath:
	var target := start.get_node_or_null(path) if path.get_name_count() > 0 and not path.is_absolute() else null
	if target == null:
		return path
	if target == source and path.get_subname_count() > 0 and path.get_subname(0) in source_properties:
		return _create_path(_list_new_names(start), _list_new_names(_parent) + destination.split("/"), path)
	if _is_wrapped(start) == _is_wrapped(target) or str(path).begins_with("%"):
		return path
	return _create_path(_list_new_names(start), _list_new_names(target), path)


func _is_wrapped(node: Node) -> bool:
	return _wrapped.any(func(wrapped: Node) -> bool: return wrapped == node or wrapped.is_ancestor_of(node))


## The names on the absolute path that `node` will have.
func _list_new_names(node: Node) -> PackedStringArray:
	var path := str(node.get_path())
	if _is_wrapped(node):
		path = "%s/%s/%s" % [_parent.get_path(), _inserted_path, _parent.get_path_to(node)]
	return path.split("/")


## The path between two absolute paths, to the same property as `old_path`.
static func _create_path(start: PackedStringArray, end: PackedStringArray, old_path: NodePath) -> NodePath:
	var shared_count := 0
	while shared_count < mini(start.size(), end.size()) and start[shared_count] == end[shared_count]:
		shared_count += 1
	var names := ("../".repeat(start.size() - shared_count) + "/".join(end.slice(shared_count))).trim_suffix("/")
	var property := ":%s" % old_path.get_concatenated_subnames() if old_path.get_subname_count() > 0 else ""
	return NodePath((names if not names.is_empty() else ".") + property)
