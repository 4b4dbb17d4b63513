#!/usr/bin/env bash
# Builds and checks each platform's libraries, and zips the addon with them as dist/tiltcard.zip.
# usage: package.sh [PLATFORM...]
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/packaging.sh
source "$(dirname "$0")/packaging.sh"

(($#)) || set -- linux-x86_64 linux-arm64 windows-x86_64 macos web
cd "$repository"
tools/build_libraries.sh "$@"
tools/check_libraries.sh "$@"
create_zip build/package "$repository/dist" "${@/#/$repository/build/libraries/}"
