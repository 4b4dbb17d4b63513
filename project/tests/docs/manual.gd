## Reads the Markdown pages of the checkout, which lie outside the Godot project.

const CODE_BLOCK := r"(?ms)^```(\w*)\n(.*?)^```$"
## The one picture that every new Godot project has, and so the one that samples load.
const ICON := "res://icon.svg"


static func path_of(page: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join("..").path_join(page).simplify_path()


## Paths from the root of the checkout.
static func pages() -> Array[String]:
	var found: Array[String] = ["README.md", "CHANGELOG.md"]
	for file in DirAccess.get_files_at(path_of("docs")):
		if file.ends_with(".md"):
			found.append("docs".path_join(file))
	return found


static func text_of(page: String) -> String:
	return FileAccess.get_file_as_string(path_of(page)).replace("\r\n", "\n")


static func prose_of(page: String) -> String:
	return RegEx.create_from_string(CODE_BLOCK).sub(text_of(page), "", true)


static func find_all(pattern: String, text: String) -> Array[RegExMatch]:
	return RegEx.create_from_string(pattern).search_all(text)


## The code blocks in one language, each as {place, code}.
static func samples(language: String) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for page in pages():
		var text := text_of(page)
		for block in find_all(CODE_BLOCK, text):
			if block.get_string(1) == language:
				var line := text.left(block.get_start()).count("\n") + 1
				found.append({place = "%s:%d" % [page, line], code = block.get_string(2)})
	return found
