extends "cache_case.gd"
## A shadow from a mask equals one that is computed for each pixel.

## A computed shadow is dithered near corners.
const MAX_DIFFERENCE := 14
const MAX_MEAN_DIFFERENCE := 0.15

var art := TestTextures.create_rounded(Vector2i(100, 140), 10.0, Color.BLUE)


func before_each():
	await super()
	add_block(self, Rect2(Vector2.ZERO, size), Color.WHITE)


func check_like_computed(what: String):
	var masked := await capture_stable_frame()
	var computed := await capture_uncached_frame()
	check_same_image(masked, computed, MAX_DIFFERENCE, what)
	var mean_difference := Pixels.get_mean_difference(masked, computed)
	check(mean_difference > 0.0 and mean_difference < MAX_MEAN_DIFFERENCE, "%s: the mean difference is %f" % [what, mean_difference])


func test_a_masked_shadow_equals_a_computed_one_in_every_pose():
	var poses := {at_rest = {}, tilted = {tilt_degrees = Vector2(22, -16)}, steep = {tilt_degrees = Vector2(75, 20)},
			lifted = {elevation = 60.0}, far = {shadow_offset = Vector2(170, 30)}, fading = {modulate = Color(1, 1, 1, 0.5)},
			thick = {thickness = 8.0, tilt_degrees = Vector2(30, 10)}, tinted = {shadow_color = Color(1, 0, 0, 0.5), modulate = Color.GRAY}}
	for title in poses:
		for has_child in [false, true]:
			var card := add_card({shadow_enabled = true, texture = null if has_child else art}.merged(poses[title]))
			if has_child:
				add_node(TextureRect.new(), {texture = art}, card)
			await check_like_computed("%s, with a child: %s" % [title, has_child])
			card.free()


func test_a_mask_follows_the_silhouette_in_the_frame_of_a_change():
	var properties := {shadow_enabled = true, shadow_color = Color.BLACK, shadow_offset = Vector2(210, 0)}
	var point := CARD.get_center() + Vector2(210, 0)
	var card := add_card(properties.merged({texture = art}))
	check_color(await capture_stable_frame(), point, Color.BLACK, "under a texture")
	art.update(TestTextures.create_blank_image(art.get_size(), Color.TRANSPARENT))
	check_color(await capture_frame(), point, Color.WHITE, "after the texture is cleared")
	var block := add_block(card, Rect2(), Color.BLUE)
	check_color(await capture_stable_frame(), point, Color.BLACK, "under a face")
	block.modulate.a = 0.5
	check_color(await capture_frame(), point, Color(0.5, 0.5, 0.5), "after the face fades")


func test_a_shadow_does_not_depend_on_earlier_poses():
	var card := add_card({shadow_enabled = true, texture = art, tilt_degrees = Vector2(20, 15)})
	var expected := await capture_stable_frame()
	card.tilt_degrees = Vector2(-10, -10)
	await wait_frames(5)
	card.tilt_degrees = Vector2(20, 15)
	check_same_image(await capture_stable_frame(), expected, 1, "the same pose")
