#!/usr/bin/env bash
# Runs project/tests/editor inside the real editor, and leaves screenshots in out/editor.
# usage: editor_tests.sh [--only=TEXT]
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

find_godot
disable_shader_optimization
export TILTCARD_DOC_CLASSES=$repository/doc_classes TILTCARD_SCREENSHOTS=$output_directory/editor
rm -rf "$TILTCARD_SCREENSHOTS"
mkdir -p "$TILTCARD_SCREENSHOTS"
log=$output_directory/tests-editor.log

# The tests save scenes and replace the library, and the editor saves its settings.
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
export XDG_CONFIG_HOME=$temporary_directory/config XDG_DATA_HOME=$temporary_directory/data
# Compiled shaders are kept between runs.
export XDG_CACHE_HOME=$repository/build/editor-cache
project_copy=$temporary_directory/project

copy_project() {
	mkdir -p "$project_copy/tests"
	cp -a "$project_directory/addons" "$project_copy"
	cp -a "$project_directory"/tests/{editor,support,run_tests.gd} "$project_copy/tests"
	sed '/^run\/main_scene=/d; /^config\/icon=/d' "$project_directory/project.godot" >"$project_copy/project.godot"
	import_project "$project_copy"
}

# An import starts the plugin, and fails on any error.
check_plugin_without_library() {
	cp -a "$project_copy" "$temporary_directory/bare"
	rm -rf "$temporary_directory"/bare/{tests,.godot/extension_list.cfg,addons/tiltcard/{bin,tiltcard.gdextension*}}
	import_project "$temporary_directory/bare"
}

add_starter_plugin() {
	printf '%s\n' '[plugin]' 'name="Tests"' 'description=""' 'author=""' 'version=""' 'script="starter.gd"' \
		>"$project_copy/tests/editor/plugin.cfg"
	sed -i 's|"res://addons/tiltcard/plugin.cfg"|&, "res://tests/editor/plugin.cfg"|' "$project_copy/project.godot"
}

copy_project
check_plugin_without_library
add_starter_plugin
"$GODOT" --headless --quiet --path "$project_copy" --script res://tests/editor/empty_script_help.gd
status=0
run_under_xvfb 1400x900 timeout 300 "$GODOT" --display-driver x11 --audio-driver Dummy \
	--editor --single-window --resolution 1400x900 --path "$project_copy" -- editor "$@" >"$log" 2>&1 || status=$?

report_results editor "$log" "$status" "$@"
check_log <"$log" || exit_with_error "the editor's log is not clean: see $log"
