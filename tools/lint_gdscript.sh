#!/usr/bin/env bash
# Runs Godot's own check on every GDScript file of a project, with warnings as errors.
# usage: lint_gdscript.sh [PROJECT_DIR]
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

source_directory=${1:-$project_directory}
[[ -f $source_directory/project.godot ]] || exit_with_error "'$source_directory' holds no project.godot."
find_godot

# An import writes files beside the sources, so it runs on a copy.
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
cp -a "$source_directory/." "$temporary_directory"
import_project "$temporary_directory"

log=$output_directory/lint-gdscript.log
status=0
"$GODOT" --headless --path "$temporary_directory" --script "$repository/tools/lint_gdscript.gd" \
	>"$log" 2>&1 || status=$?
if ((status != 0)) || ! check_log <"$log" >/dev/null; then
	grep -A1 -E '^(SCRIPT ERROR|ERROR|WARNING)' "$log" >&2 || true
	exit_with_error "the GDScript check failed: see $log"
fi
grep -E '^[0-9]+ scripts' "$log" || exit_with_error "Godot stopped early: see $log"
