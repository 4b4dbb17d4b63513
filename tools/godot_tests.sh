#!/usr/bin/env bash
# Runs directories of project/tests in real Godot, on one renderer or headless.
# usage: godot_tests.sh gl_compatibility|gles|mobile|forward_plus|headless DIRECTORY... [--only=TEXT]
# GODOT_OPTIONS are passed to Godot. TILTCARD_PROJECT names a copy of the project, and TILTCARD_RUN the run's log.
# A run that hangs is stopped after TILTCARD_TIMEOUT, as timeout(1) takes it.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

renderer=${1:?the RENDERER argument is required}
shift
find_godot
disable_shader_optimization
mkdir -p "$output_directory"
run_name=${TILTCARD_RUN:-$renderer}
log=$output_directory/tests-$run_name.log
# Concurrent runs must not share user://.
export XDG_DATA_HOME=$repository/build/user-data/$run_name
rm -rf "$XDG_DATA_HOME"
read -ra options <<<"${GODOT_OPTIONS:-}"
arguments=("${options[@]}" --path "${TILTCARD_PROJECT:-$project_directory}" --fixed-fps 60 --disable-vsync
	--script res://tests/run_tests.gd -- "$@")

godot=(timeout "${TILTCARD_TIMEOUT:-10m}" "$GODOT")
status=0
if [[ $renderer == headless ]]; then
	"${godot[@]}" --headless "${arguments[@]}" >"$log" 2>&1 || status=$?
else
	install_missing_packages xdotool
	renderer_options=(--rendering-method "$renderer")
	if [[ $renderer == gles ]]; then
		# Compatibility as on a phone that cannot filter float textures.
		renderer_options=(--rendering-method gl_compatibility --rendering-driver opengl3_es)
		export MESA_EXTENSION_OVERRIDE=-GL_OES_texture_float_linear
	fi
	run_under_xvfb 1920x1080 "${godot[@]}" --display-driver x11 --audio-driver Dummy \
		"${renderer_options[@]}" "${arguments[@]}" >"$log" 2>&1 || status=$?
fi

report_results "$run_name" "$log" "$status" "$@"
# Between these two lines the runner checks each error itself, because some tests expect one.
sed '/^Tests start/,/^Tests end/d' "$log" | check_log || exit_with_error "Godot's log is not clean: see $log"
