#!/usr/bin/env bash
# Runs the benchmark for CPU cost alone, then with software drawing. CONTRIBUTING.md lists the options.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

modes=(cpu drawn)
renderer=gl_compatibility
template=
arguments=()
while (($#)); do
	(($# >= 2)) || exit_with_error "$1 needs a value."
	case $1 in
	--mode) modes=("$2") ;;
	--renderer) renderer=$2 ;;
	--template) template=$(realpath "$2") ;;
	--peers)
		[[ -d $2 ]] || exit_with_error "--peers is '$2', which is not a directory."
		arguments+=("--peers=$(realpath "$2")")
		;;
	--pictures)
		mkdir -p "$2"
		arguments+=("--pictures=$(realpath "$2")")
		;;
	--suite | --only | --route | --seconds | --rounds) arguments+=("$1=$2") ;;
	*) exit_with_error "unknown option '$1': see CONTRIBUTING.md." ;;
	esac
	shift 2
done

# Exports the benchmark as a game, and runs that in place of Godot.
export_benchmark() {
	temporary_directory=$(mktemp -d)
	trap 'rm -rf "$temporary_directory"' EXIT
	cp -a "$project_directory" "$temporary_directory"
	sed "s|@TEMPLATE@|$template|" "$repository/tests/package/export_presets.cfg.in" \
		>"$temporary_directory/project/export_presets.cfg"
	sed -i 's|^run/main_scene=.*|run/main_scene="res://bench/bench.tscn"|' "$temporary_directory/project/project.godot"
	"$GODOT" --headless --path "$temporary_directory/project" --export-release all "$temporary_directory/bench" \
		>"$output_directory/bench-export.log" 2>&1 ||
		exit_with_error "the export failed: see $output_directory/bench-export.log"
	GODOT=$temporary_directory/bench
	scene=()
}

find_godot
scene=(--path "$project_directory" res://bench/bench.tscn)
[[ -z $template ]] || export_benchmark
command=(--rendering-method "$renderer" --disable-vsync --fixed-fps 60
	--resolution 1920x1080 --position "0,0" "${scene[@]}" -- "${arguments[@]}")
for mode in "${modes[@]}"; do
	echo "== $mode, $renderer"
	case $mode in
	cpu)
		[[ $renderer == gl_compatibility ]] ||
			exit_with_error "only gl_compatibility can drop its drawing: pass --mode drawn."
		GALLIUM_NOOP=1 run_godot_under_xvfb "${command[@]}"
		;;
	drawn) run_godot_under_xvfb "${command[@]}" ;;
	screen) "$GODOT" "${command[@]}" ;;
	*) exit_with_error "--mode is '$mode', but must be cpu, drawn or screen." ;;
	esac
done
