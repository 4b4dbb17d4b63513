extends Control
## Saves a picture of the game to the path given after "--", and quits.


func _ready():
	get_tree().call_group("aimed", "aim_at", Vector2(1, -1))
	for frame in 5:
		await RenderingServer.frame_post_draw
	var error := get_viewport().get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	get_tree().quit(error)
