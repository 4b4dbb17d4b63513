#!/usr/bin/env bash
# Checks formatting, and lints all C++, shell and GDScript. It needs the release build, for the GDScript.
# usage: lint.sh [CPP_FILE...], where the files restrict the run to clang-tidy on those files
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/toolchains.sh
source "$(dirname "$0")/toolchains.sh"
install_missing_packages clang-format-22 clang-tidy-22 shellcheck git
use_gcc
find_godot
cd "$repository"
cmake --preset separate "-DGODOT_EXECUTABLE=$GODOT" >/dev/null

list_sources() {
	git ls-files -z --cached --others --exclude-standard -- "$@"
}

# Reads null-terminated file names from standard input.
run_clang_tidy() {
	local include_options
	# Clang would use the system's libstdc++, which may be older than the compiler's.
	mapfile -t include_options < <("${CXX:-c++}" -E -v -x c++ /dev/null 2>&1 |
		sed -n 's|^ \(/[^ ]*/c++[^ ]*\)$|--extra-arg=-stdlib++-isystem\1|p')
	xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 -p build/separate --quiet \
		"${include_options[@]}"
}

if (($#)); then
	printf '%s\0' "$@" | run_clang_tidy
else
	list_sources '*.cpp' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
	list_sources '*.sh' run .ci/run | xargs -0 shellcheck --external-sources
	tools/lint_gdscript.sh
	list_sources '*.cpp' | run_clang_tidy
fi
echo "Lint found nothing."
