#!/usr/bin/env bash
# Runs directories of project/tests with the library built under AddressSanitizer and UBSan. Linux only.
# usage: sanitized_tests.sh RENDERER DIRECTORY... [--only=TEXT], as for godot_tests.sh
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/toolchains.sh
source "$(dirname "$0")/toolchains.sh"

renderer=${1:?the RENDERER argument is required}
use_gcc
find_godot
build_directory=$repository/build/sanitize
cd "$repository"
tools/build_sanitized.sh

temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
cp -a "$project_directory" "$temporary_directory"
ln -s "$output_directory" "$temporary_directory/out"
cp "$build_directory"/addon/bin/* "$temporary_directory/project/addons/tiltcard/bin"
# The compiler's runtime libraries need not be on the loader's search path.
preloads="$build_directory/libplain_dlopen.so $("$CXX" -print-file-name=libasan.so) $("$CXX" -print-file-name=libubsan.so)"
# Godot is not instrumented, so freed memory is overwritten to expose a use after free there too.
cat >"$temporary_directory/godot" <<LAUNCHER
#!/bin/sh
export ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0:max_free_fill_size=4096:alloc_dealloc_mismatch=0
LD_PRELOAD="$preloads" exec "$GODOT" "\$@"
LAUNCHER
chmod +x "$temporary_directory/godot"
GODOT=$temporary_directory/godot TILTCARD_PROJECT=$temporary_directory/project \
	TILTCARD_RUN=${TILTCARD_RUN:-sanitized_$renderer} tools/godot_tests.sh "$@"
