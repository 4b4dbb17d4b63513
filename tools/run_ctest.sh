#!/usr/bin/env bash
# Runs CTest and summarizes the results. It needs the release build with its tests.
# usage: run_ctest.sh [TEXT | CTEST_OPTION...], where TEXT selects the Godot tests with TEXT in their name
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

# summarize_results CTEST_STATUS: reads CTest's log, repeats the failure messages, and prints the totals.
# A suite can fail with no failed Godot test, by a crash or a timeout. Fails if every suite was skipped.
summarize_results() {
	awk -v status="$1" '
		/^[0-9]+\/[0-9]+ Test: / { suite = $3 }
		/^[^ ]+: [0-9]+ passed, [0-9]+ failed$/ { godot_passed += $2; godot_failed += $4 }
		/^(error: |\[[^ ]+\] (FAIL|     - )|\[  FAILED  \] .*ms\)$)/ { messages = messages $0 "\n" }
		# The log records a skipped test as passed.
		/^[^ ]+: no test matches the arguments/ { is_skipped = 1 }
		/^Test (Passed|Failed|Pass Reason|Fail Reason)[.:]/ {
			if (/Fail/) failures = failures messages
			else if (!is_skipped && suite !~ /^setup\./) passed_count++
			messages = is_skipped = ""
		}
		END {
			if (!status && !passed_count) failures = "error: no test matches the arguments.\n"
			has_failed = status || !passed_count
			printf "\n%s%s: %d CTest tests passed; %d Godot tests passed, %d failed\n",
				failures, has_failed ? "FAILED" : "PASSED", passed_count, godot_passed, godot_failed
			exit has_failed
		}'
}

install_missing_packages xvfb xauth xdotool unzip
cd "$repository"
if [[ -n ${1:-} && $1 != -* ]]; then
	set -- --label-regex '^godot$' -- "--only=$1"
fi
log=build/release/Testing/Temporary/LastTest.log
mkdir -p "$(dirname "$log")"
: >"$log"
status=0
ctest --preset release "$@" || status=$?
summarize_results "$status" <"$log"
