extends SceneTree
## With no such file the editor compiles every script on a thread, and crashes if it quits meanwhile.


func _initialize():
	quit(ResourceSaver.save(Resource.new(), "res://.godot/editor/editor_script_doc_cache.res"))
