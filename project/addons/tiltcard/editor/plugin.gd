@tool
extends EditorPlugin
## Adds the tools for editing cards. No game needs it.
##
## The scripts in this folder name the native classes only in strings, so that they still compile
## on a platform with no library.

const CardInspector := preload("card_inspector.gd")
const Thumbnails := preload("finish_thumbnails.gd")
const Wrap := preload("wrap.gd")
const WrapMenu := preload("wrap_menu.gd")

const WRAP_ITEM := "Wrap in TiltCard"

var _inspector: CardInspector
var _wrap_menu: WrapMenu


func _enter_tree() -> void:
	var thumbnails := Thumbnails.new()
	add_child(thumbnails)
	tree_exiting.connect(thumbnails.queue_free, CONNECT_ONE_SHOT)
	_inspector = CardInspector.new()
	_inspector.thumbnails = thumbnails
	_wrap_menu = WrapMenu.new()
	add_inspector_plugin(_inspector)
	add_context_menu_plugin(EditorContextMenuPlugin.CONTEXT_SLOT_SCENE_TREE, _wrap_menu)
	add_tool_menu_item(WRAP_ITEM, Wrap.wrap_selection)


func _exit_tree() -> void:
	remove_tool_menu_item(WRAP_ITEM)
	remove_context_menu_plugin(_wrap_menu)
	remove_inspector_plugin(_inspector)
	_wrap_menu = null
	_inspector = null
