#!/usr/bin/env bash
# Runs one case of tests/package/GROUP_cases.sh in a directory outside the checkout. It needs the release build.
# usage: package_test.sh GROUP CASE, or package_test.sh GROUP --list
# TILTCARD_ZIP is the absolute path of the zip to test, by default a new one with the native library alone.
# GODOT_TEMPLATE is the Linux release template, if it is neither installed nor unpacked with Godot.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/packaging.sh
source "$(dirname "$0")/packaging.sh"

case_file=$repository/tests/package/${1:?the GROUP argument is required}_cases.sh
case_name=${2:?the CASE argument is required}
if [[ $case_name == --list ]]; then
	exec grep -oE '^test_\w+' "$case_file"
fi

install_missing_packages unzip
find_godot
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
# shellcheck disable=SC2034 # The cases use it.
zip=${TILTCARD_ZIP:-$temporary_directory/tiltcard.zip}
if [[ -z ${TILTCARD_ZIP:-} ]]; then
	create_zip "$temporary_directory/package" "$temporary_directory" "$project_directory/addons/tiltcard/bin" >/dev/null
fi
template=$(dirname "$GODOT")/root/usr/bin/godot-template-release
[[ -f $template ]] || template=
template=${GODOT_TEMPLATE:-$template}

# shellcheck source=tests/package/helpers.sh
source "$repository/tests/package/helpers.sh"
# shellcheck source=/dev/null
source "$case_file"
set -o errtrace
trap 'echo "error: $case_name: line $LINENO failed: $BASH_COMMAND" >&2' ERR
set -x
"$case_name"
