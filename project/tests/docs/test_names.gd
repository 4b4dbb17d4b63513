extends "res://tests/support/test_case.gd"
## What the manual names must exist: files, headings, project settings, and members in C# strings.

const Manual := preload("manual.gd")

## The C# samples hold each class in a variable of one name.
const VARIABLES := {card = "TiltCard", finish = "TiltFinish"}


func anchors_of(page: String) -> Array:
	var punctuation := RegEx.create_from_string(r"[^\w -]")
	var to_anchor := func(heading): return punctuation.sub(heading.get_string(1).to_lower(), "", true).replace(" ", "-")
	return Manual.find_all(r"(?m)^#+ (.+)$", Manual.prose_of(page)).map(to_anchor)


func resolves(link: String, page: String) -> bool:
	var file := link.get_slice("#", 0)
	var target := page.get_base_dir().path_join(file) if file else page
	var path := Manual.path_of(target)
	if not FileAccess.file_exists(path):
		return DirAccess.dir_exists_absolute(path)
	return "#" not in link or link.get_slice("#", 1) in anchors_of(target)


func links_of(page: String) -> Array:
	var links := Manual.find_all(r'(?:\]\(|src=")([^)"\s]+)', Manual.prose_of(page))
	return links.map(func(link): return link.get_string(1)).filter(func(link): return "://" not in link)


func test_links_and_images_resolve():
	for page in Manual.pages():
		for link in links_of(page):
			check(resolves(link, page), "%s links to %s, which does not exist" % [page, link])
	for link in ["missing.md", "#missing", "docs/finishes.md#missing"]:
		check(not resolves(link, "README.md"), "the broken link %s is caught" % link)


func test_the_readme_links_to_every_page():
	var links := links_of("README.md")
	for page in Manual.pages():
		check(page == "README.md" or page in links, "the README links to " + page)


func test_the_project_settings_are_those_that_the_manual_names():
	var named := {}
	for page in Manual.pages():
		for setting in Manual.find_all(r'[`"](tiltcard/\w+/\w+)[`"]', Manual.text_of(page)):
			named[setting.get_string(1)] = true
			check(ProjectSettings.has_setting(setting.get_string(1)), "%s: %s exists" % [page, setting.get_string(1)])
	for setting in ProjectSettings.get_property_list():
		check(not setting.name.begins_with("tiltcard/") or setting.name in named, setting.name + " is in the manual")


func has_property(type: String, property: String) -> bool:
	if type == "TiltCard" and property == "finish_amount/0":
		return property in add_node(TiltCard.new(), {finishes = [null]})
	return ClassDB.class_get_property_list(type).any(func(listed): return listed.name == property)


## For each way that C# names something in strings, a check that takes the pattern's groups.
func csharp_rules() -> Dictionary:
	var is_property := func(variable, property): return has_property(VARIABLES.get(variable, "Object"), property)
	var is_signal := func(variable, title): return ClassDB.class_has_signal(VARIABLES.get(variable, "Object"), title)
	var is_method := func(variable, method): return ClassDB.class_has_method(VARIABLES.get(variable, "Object"), method)
	return {
		r'(?s)"(res://[^"]+)"\)\.Duplicate\(\);\s+finish\.Call\("set_parameter", "(\w+)"':
			func(path, uniform): return load(path).get_parameter(uniform) != null,
		r'(\w+)\.[SG]et\("([^"]+)"': is_property,
		r'TweenProperty\((\w+), "([^"]+)"': is_property,
		r'(\w+)\.Connect\("([^"]+)"': is_signal,
		r'ToSignal\((\w+), "([^"]+)"': is_signal,
		r'(\w+)\.Call\("([^"]+)"': is_method,
		r'Instantiate\("(\w+)"\)\.As<(\w+)>': func(type, base): return ClassDB.get_parent_class(type) == base,
		r'ClassCallStatic\("(\w+)", "(\w+)"': ClassDB.class_has_method,
		r'ClassGetIntegerConstant\("(\w+)", "(\w+)"': ClassDB.class_has_integer_constant,
		r'"(res://[^"]+)"': func(path): return path == Manual.ICON or ResourceLoader.exists(path),
		r'GetNode<(\w+)>\("Card"': func(base): return ClassDB.get_parent_class("TiltCard") == base,
	}


## The strings of a C# sample that no rule vouches for.
func unknown_strings(code: String) -> Array:
	var known: Array[RegExMatch] = []
	var rules := csharp_rules()
	for pattern in rules:
		known.append_array(Manual.find_all(pattern, code).filter(func(use): return rules[pattern].callv(use.strings.slice(1))))
	var is_unknown := func(text):
		return not known.any(func(use): return use.get_start() <= text.get_start() and text.get_end() <= use.get_end())
	return Manual.find_all(r'"[^"]*"', code).filter(is_unknown).map(func(text): return text.get_string())


func test_every_name_in_the_csharp_samples_exists():
	var samples := Manual.samples("csharp")
	check(not samples.is_empty(), "the samples are found")
	for sample in samples:
		check_equal(unknown_strings(sample.code), [], sample.place + ": unknown names")
	for code in ['card.Set("MaxTilt", 1);', 'card.Call("pressed");', 'finish.Connect("flipped", call);', 'Other("flip");']:
		check_equal(unknown_strings(code).size(), 1, "unknown names in " + code)
