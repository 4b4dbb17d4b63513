#!/usr/bin/env bash
# Imports the resources of project/, which the Godot tests require.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

find_godot
import_project "$project_directory"
