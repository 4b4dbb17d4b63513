extends "demo_case.gd"
## The scenes in res://examples.


func open(title: String) -> Node:
	var example = add_node(load("res://examples/%s.tscn" % title).instantiate())
	await wait_frames(3)
	return example


func test_every_example_draws_its_cards():
	var files := Array(DirAccess.get_files_at("res://examples")).filter(func(file): return file.ends_with(".tscn"))
	check(files.size() >= 13, "the examples are found")
	for file in files:
		var example := await open(file.get_basename())
		await check_draws([example.get_node("Card")] if file == "standalone.tscn" else find_cards(example), file)
		example.free()


func test_a_click_flips_the_card():
	var card: TiltCard = (await open("flip")).get_node("Card")
	await click_at(get_drawn_center(card))
	check(not card.face_up, "it is face down")


func test_the_card_follows_a_drag():
	var card: TiltCard = (await open("drag")).get_node("Card")
	var start := card.position
	await drag(get_drawn_center(card), get_drawn_center(card) + Vector2(100, 30))
	check_near(card.position - start, Vector2(200, 60), 1.0, "its move")


func test_a_click_burns_the_stacked_card():
	var card: TiltCard = (await open("finishes")).get_node("Stacked")
	check_equal(card.get_finish_amount(2), 0.0, "the burn at first")
	await click_at(get_drawn_center(card))
	await wait_frames(2)
	check(card.get_finish_amount(2) > 0.0, "it burns")
