#!/usr/bin/env bash
# Builds the library with AddressSanitizer and UBSan into build/sanitize. Linux only.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/toolchains.sh
source "$(dirname "$0")/toolchains.sh"

use_gcc
prepare_build
mkdir -p build
# Concurrent test runs each bring this build tree up to date.
exec {lock}>build/sanitize.lock
flock "$lock"
build_preset sanitize
