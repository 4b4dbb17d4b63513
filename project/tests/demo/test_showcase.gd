extends "demo_case.gd"
## The showcase, played as a visitor would.

const Catalog := preload("res://demo/parts/finish_catalog.gd")

var showcase


func open(title: String) -> Control:
	showcase = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	var tabs: TabBar = showcase.get_node("%Tabs")
	add_node(showcase)
	tabs.current_tab = range(tabs.tab_count).map(tabs.get_tab_title).find(title)
	await wait_until_idle()
	return showcase.page


func test_the_shoulder_button_goes_through_tabs_that_all_draw():
	await open("Collection")
	for tab in showcase.tabs.tab_count:
		check_equal(showcase.page.name, showcase.tabs.get_tab_title(tab), "the page")
		await check_draws(find_cards(showcase.page), showcase.page.name)
		await tap_pad(JOY_BUTTON_RIGHT_SHOULDER)
		await wait_until_idle()
	check_equal(showcase.tabs.current_tab, 0, "the tab after the last")


func test_the_collection_holds_every_finish_and_previews_the_one_pointed_at():
	var page := await open("Collection")
	var shown := find_cards(page.get_node("%Grid")).map(func(card): return card.finishes[0].resource_path.get_file())
	var presets := Array(DirAccess.get_files_at("res://addons/tiltcard/finishes"))
	shown.sort()
	check_equal(shown, presets.filter(func(file): return file.ends_with(".tres")), "the finishes")
	await move_pointer(get_drawn_center(page.get_node("%Grid/Gold/Card")))
	check_equal(page.get_node("%Preview").finishes[0], Catalog.finish("gold"), "the preview's finish")


func test_the_button_on_the_card_works_and_the_rest_of_it_flips():
	var card: TiltCard = (await open("Layers")).get_node("%Card")
	await click_at(get_drawn_center(card, card.get_node("%Rekindle")))
	check_equal([card.get_node("%Power").text, card.face_up], ["6", true], "after the button")
	await click_at(get_drawn_center(card))
	await wait_until_idle()
	check(not card.face_up, "a click beside the button flips it")
	await click_at(get_drawn_center(card, card.get_node("%TurnOver")))
	check(card.face_up, "the button on the back flips it again")


func test_a_card_is_dragged_to_the_table_flipped_and_burnt():
	var page := await open("Table")
	var hand := page.get_node("%Hand")
	var slot: Control = page.get_node("%Slots/Slot2")
	var card: TiltCard = hand.get_child(2)
	await drag(get_drawn_center(card), Vector2(20, 340))
	await wait_until_idle()
	check_equal(card.get_parent(), hand, "dropped off the table")
	await drag(get_drawn_center(card), get_drawn_center(page.get_node("Stage/Top"), slot))
	await wait_until_idle()
	check_near(card.global_position, slot.global_position, 0.5, "dropped on a slot")
	check_equal([card.face_up, hand.get_child_count()], [true, 5], "its side, and the refilled hand")
	await click_at(get_drawn_center(card))
	check(not card.face_up, "a click flips it")
	await wait_until_idle()
	await set_button(true, MOUSE_BUTTON_RIGHT)
	await set_button(false, MOUSE_BUTTON_RIGHT)
	await wait_until_idle()
	check_equal([is_instance_valid(card), page.get_node("%Stage").free_slots().size()], [false, 5], "once burnt")


func test_the_pad_plays_a_card():
	var page := await open("Table")
	var card := get_viewport().gui_get_focus_owner()
	check_equal(card.get_parent(), page.get_node("%Hand"), "where the focus starts")
	await tap_pad(JOY_BUTTON_A)
	await wait_until_idle()
	check_equal([card.get_parent(), card.face_up], [page.get_node("%Played"), true], "after accept")


func test_the_pad_moves_through_the_inventory_and_equips():
	var page := await open("Inventory")
	for button in [JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A]:
		await tap_pad(button)
	await wait_frames()
	var tile = page.get_node("%Grid").get_child(8)
	check_equal([tile.has_focus(), tile.is_equipped], [true, true], "the third item of the second row")
	check_equal([page.get_node("%ItemName").text, page.get_node("%Equipped").text], ["Glass Edge", "1 equipped"], "the panel")


func test_a_switch_works_on_the_leaning_menu():
	var page := await open("Menu")
	var menu: TiltCard = page.get_node("%Card")
	var point := get_drawn_center(menu, page.get_node("%Frost")) + Vector2(80, 0)
	await move_pointer(point)
	await wait_until_idle()
	check(menu.get_current_tilt().x > 3.0, "the menu leans")
	await click_at(point)
	await wait_until_idle()
	check(menu.get_finish_amount(0) > 0.0, "the frost has come")


func test_the_sliders_drive_the_card():
	var page := await open("Sliders")
	var card: TiltCard = page.get_node("%Card")
	page.get_node("%Rows/Turn/Slider").value = 70.0
	page.get_node("%Rows/FinishAmount/Slider").value = 0.25
	check_equal([card.tilt_degrees, card.get_finish_amount(0)], [Vector2(70, 10), 0.25], "the card")
	check("card.tilt_degrees.x = 70" in page.get_node("%Code").text, "the listing")
