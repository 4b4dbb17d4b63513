# shellcheck shell=bash
# The helpers that the *_cases.sh files share.

: "${repository:?}" "${temporary_directory:?}" "${template?}"

# create_game DIR SCENE
create_game() {
	cp -R "$repository/tests/package/game" "$1"
	cp "$repository/tests/package/$2.tscn" "$1/main.tscn"
	sed "s|@TEMPLATE@|$template|" "$repository/tests/package/export_presets.cfg.in" >"$1/export_presets.cfg"
}

# Runs a command, which must succeed with a clean log.
run_and_check_log() {
	local status=0
	"$@" >"$temporary_directory/step.log" 2>&1 || status=$?
	cat "$temporary_directory/step.log"
	check_log <"$temporary_directory/step.log"
	return "$status"
}

# check_picture SCENE
check_picture() {
	run_and_check_log "$GODOT" --headless --script "$repository/tests/package/check_picture.gd" \
		-- "$1" "$temporary_directory/picture.png"
	rm "$temporary_directory/picture.png"
}
