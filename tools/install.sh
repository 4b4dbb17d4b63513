#!/usr/bin/env bash
# Builds the addon and puts it in a Godot project, by default with this machine's library alone.
# usage: install.sh PROJECT_DIR [PLATFORM...]
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/packaging.sh
source "$(dirname "$0")/packaging.sh"

(($#)) || exit_with_error "name the directory of a Godot project: ./run install DIR"
[[ -f $1/project.godot ]] ||
	exit_with_error "'$1' is not a Godot project: it holds no project.godot. Nothing was changed."
addon=$(cd "$1" && pwd)/addons/tiltcard
[[ ! $addon -ef $project_directory/addons/tiltcard ]] ||
	exit_with_error "'$addon' is the addon's own source: './run build' completes it."
shift
(($#)) || set -- native

"$repository/tools/build_libraries.sh" "$@"
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
configure_package "$temporary_directory/build" "${@/#/$repository/build/libraries/}"
# CMake's install would overwrite the user's changes, so it writes to a staging directory.
DESTDIR='' cmake --install "$temporary_directory/build" --prefix "$temporary_directory" >/dev/null
"$repository/tools/update_addon.sh" "$temporary_directory/addons/tiltcard" "$addon"
echo "Installed TiltCard in $addon, with libraries for: $*"
