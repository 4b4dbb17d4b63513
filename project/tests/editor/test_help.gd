@tool
extends "editor_case.gd"
## The XML help against what is bound, and the F1 pages that the library makes of it.

const KINDS := ["member", "method", "signal", "constant"]


## A page of doc_classes/, with the fragments that it takes in.
func source_of(type: String) -> String:
	var folder := OS.get_environment("TILTCARD_DOC_CLASSES")
	var text := FileAccess.get_file_as_string(folder.path_join(type + ".xml"))
	for found in RegEx.create_from_string("@card_(\\w+)@").search_all(text):
		var fragment := FileAccess.get_file_as_string("%s/card/%s.xml.in" % [folder, found.strings[1]])
		text = text.replace(found.strings[0], fragment)
	return text


## For each kind, each name's attributes and its text.
func help_of(type: String) -> Dictionary:
	var help := {member = {}, method = {}, "signal" = {}, constant = {}}
	var entry := {text = ""}
	var parser := XMLParser.new()
	parser.open_buffer(source_of(type).to_utf8_buffer())
	while parser.read() == OK:
		if parser.get_node_type() == XMLParser.NODE_TEXT:
			entry.text += parser.get_node_data().strip_edges()
		elif parser.get_node_type() == XMLParser.NODE_ELEMENT and parser.get_node_name() in KINDS:
			entry = {text = "", default = parser.get_named_attribute_value_safe("default")}
			if not parser.has_attribute("overrides"):
				help[parser.get_node_name()][parser.get_named_attribute_value("name")] = entry
	return help


func names_of(list: Array) -> Array:
	return list.map(func(entry): return str(entry.name))


func bound_in(type: String, own_only := true) -> Dictionary:
	var properties := ClassDB.class_get_property_list(type, own_only)
	var methods := names_of(ClassDB.class_get_method_list(type, own_only))
	var members := names_of(properties.filter(func(entry): return entry.type != TYPE_NIL))
	var accessors := []
	for member in members:
		accessors.append(str(ClassDB.class_get_property_getter(type, member)))
		accessors.append(str(ClassDB.class_get_property_setter(type, member)))
	return {
		member = members,
		method = methods.filter(func(method): return method not in accessors),
		"signal" = names_of(ClassDB.class_get_signal_list(type, own_only)),
		constant = Array(ClassDB.class_get_integer_constant_list(type, own_only)),
		"enum" = Array(ClassDB.class_get_enum_list(type, own_only)),
	}


func test_the_help_covers_what_is_bound_and_nothing_else():
	var registered := Array(ClassDB.get_class_list()).filter(func(type): return type.begins_with("Tilt"))
	check_equal(registered.filter(func(type): return type not in CLASSES + ["TiltInputHook", "TiltInputHookHolder", "TiltExportHook"]), [], "classes with no page")
	for type in CLASSES:
		var help := help_of(type)
		var bound := bound_in(type)
		for kind in KINDS:
			var bare: Array = bound[kind].filter(func(member): return not help[kind].get(member, {}).get("text"))
			check_equal(bare, [], "%s: each %s with no help" % [type, kind])
			var unbound: Array = help[kind].keys().filter(func(member): return member not in bound[kind])
			check_equal(unbound, [], "%s: each %s that is not bound" % [type, kind])


func test_the_help_gives_the_real_defaults():
	for type in CLASSES:
		var members: Dictionary = help_of(type).member
		for member in members:
			if members[member].default:
				var actual = ClassDB.class_get_property_default_value(type, member)
				var written = str_to_var(members[member].default)
				var is_same_value: bool = is_equal_approx(actual, written) if actual is float else actual == written
				check(is_same_value, "%s.%s is %s by default, not %s" % [type, member, actual, written])


func test_every_link_leads_somewhere():
	var links := RegEx.create_from_string("\\[(member|method|signal|constant|enum) (?:(\\w+)\\.)?(\\w+)\\]")
	var known := {}
	for type in CLASSES:
		for link in links.search_all(source_of(type)):
			var linked: String = link.strings[2] if link.strings[2] else type
			if linked not in known:
				known[linked] = bound_in(linked, false)
			check(link.strings[3] in known[linked][link.strings[1]], "%s links to %s" % [type, link.strings[0]])


func test_the_f1_pages_show_every_description():
	var markup := RegEx.create_from_string("(?s)[\\[\\n].*")
	for type in CLASSES:
		EditorInterface.get_script_editor().goto_help("class_name:" + type)
		var page: Node = find_all("EditorHelp").filter(func(found): return found.name == type)[0]
		var label: RichTextLabel = find_all("RichTextLabel", page)[0]
		await wait_for(label.is_finished, "the page of " + type)
		var shown := label.get_parsed_text()
		check("no description" not in shown, type + " has a gap in its page")
		for entries in help_of(type).values():
			for member in entries:
				check(markup.sub(entries[member].text, "") in shown, "%s's page lacks %s" % [type, member])
		if type == "TiltCard":
			await screenshot("help")
