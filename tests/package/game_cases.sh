# shellcheck shell=bash
# The zip in a new project: its import, its pixels and its exports. tools/package_test.sh runs these.

: "${repository:?}" "${temporary_directory:?}" "${zip:?}"

# Unzips the addon into a new game, and opens that in the editor.
open_game_in_editor() {
	create_game "$temporary_directory/game" cards
	unzip -q "$zip" -d "$temporary_directory/game"
	# An immediate exit, as with --import, triggers engine bug 111048.
	run_and_check_log "$GODOT" --headless --path "$temporary_directory/game" --editor --quit-after 500
}

# run_exported_game GAME
run_exported_game() {
	# Debian's release template prints these two as any Container loses a child, with no addon too.
	local start="nonexistent connection from 'Holder:.*Signal: '"
	GODOT=$1 run_godot_under_xvfb -- "$temporary_directory/picture.png" 2>&1 |
		sed -e "0,/${start}size_flags_changed'/{//d}" -e "0,/${start}visibility_changed'/{//d}"
}

# export_and_run_game PRESET
export_and_run_game() {
	mkdir "$temporary_directory/$1"
	run_and_check_log "$GODOT" --headless --path "$temporary_directory/game" \
		--export-release "$1" "$temporary_directory/$1/game"
	run_and_check_log run_exported_game "$temporary_directory/$1/game"
	check_picture cards
}

test_the_editor_opens_a_new_project_with_a_clean_log() {
	open_game_in_editor
	grep tiltcard.gdextension "$temporary_directory/game/.godot/extension_list.cfg"
}

# Godot would write a .uid or .import file that the zip lacks, with a different uid for each user.
test_the_import_changes_nothing_in_the_addon() {
	open_game_in_editor
	unzip -q "$zip" -d "$temporary_directory/untouched"
	diff -r "$temporary_directory/untouched/addons" "$temporary_directory/game/addons"
}

test_cards_tilt_when_the_project_runs() {
	open_game_in_editor
	run_and_check_log run_godot_under_xvfb --path "$temporary_directory/game" -- "$temporary_directory/picture.png"
	check_picture cards
}

test_cards_tilt_in_an_export_of_all_resources() {
	open_game_in_editor
	export_and_run_game all
}

test_cards_tilt_in_an_export_of_selected_scenes() {
	open_game_in_editor
	cp "$temporary_directory/game/project.godot" "$temporary_directory/settings"
	export_and_run_game scenes
	cmp "$temporary_directory/game/project.godot" "$temporary_directory/settings"
	! grep -a autoload/ "$temporary_directory/scenes/game.pck" || false
}

test_the_standalone_shaders_need_no_library() {
	create_game "$temporary_directory/bare" standalone
	unzip -q "$zip" -d "$temporary_directory/bare"
	rm -r "$temporary_directory"/bare/addons/tiltcard/{bin,tiltcard.gdextension{,.uid}}
	# With no renderer Godot prints an error for any shader that passes TEXTURE to a function.
	run_and_check_log run_godot_under_xvfb --path "$temporary_directory/bare" --import
	run_and_check_log run_godot_under_xvfb --path "$temporary_directory/bare" -- "$temporary_directory/picture.png"
	check_picture standalone
}
