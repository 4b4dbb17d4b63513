# shellcheck shell=bash
# What ./run and the other scripts share: finding tools and Godot, and running Godot.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # The scripts that source this use it.
project_directory=$repository/project
output_directory=$repository/out

exit_with_error() {
	echo "error: $*" >&2
	exit 1
}

# Takes Debian package names. Installs the missing ones with root or passwordless sudo, and otherwise lists them.
install_missing_packages() {
	if [[ ! -f /etc/debian_version ]]; then
		echo "note: this step requires the equivalents of these Debian packages: $*" >&2
		return
	fi
	local package missing=() sudo_prefix=()
	for package; do
		[[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	if ((EUID != 0)); then
		sudo -n true 2>/dev/null || exit_with_error "install these first: sudo apt-get install ${missing[*]}"
		sudo_prefix=(sudo)
	fi
	echo "Installing ${missing[*]}"
	"${sudo_prefix[@]}" apt-get -qq update
	"${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
		apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}

is_supported_godot() {
	[[ $("$1" --version 2>/dev/null | tail -n 1) =~ ^4\.([5-9]|[1-9][0-9])\. ]]
}

# Sets and exports GODOT.
find_godot() {
	local godot_directory=$repository/.deps/godot
	if [[ -n ${GODOT:-} ]]; then
		is_supported_godot "$GODOT" || exit_with_error "GODOT is '$GODOT', which does not run as Godot 4.5 or later."
	elif is_supported_godot godot; then
		GODOT=godot
	elif [[ -f /etc/debian_version ]]; then
		GODOT=$godot_directory/godot
		if ! is_supported_godot "$GODOT"; then
			install_missing_packages patchelf debian-archive-keyring
			echo "Unpacking Debian testing's Godot into $godot_directory"
			"$repository/tools/unpack_godot.sh" "$godot_directory"
		fi
	else
		exit_with_error "install Godot 4.5 or later (https://godotengine.org/download), then put it on PATH as 'godot' or set GODOT."
	fi
	GODOT=$(command -v "$GODOT")
	export GODOT
}

# run_under_xvfb SIZE COMMAND...: runs COMMAND on a virtual display, isolated from the user's pointer.
run_under_xvfb() {
	install_missing_packages xvfb xauth
	# Concurrent runs would pick the same display number. Mesa miscompiles some shaders for AVX-512.
	GALLIUM_OVERRIDE_CPU_CAPS=avx xvfb-run -n $((100 + $$ % 5000)) -a -s "-screen 0 ${1}x24" "${@:2}"
}

# Tests compile hundreds of shaders and draw few frames with each, so the software driver should not optimize them.
disable_shader_optimization() {
	export GALLIVM_PERF=nopt
}

run_godot_under_xvfb() {
	run_under_xvfb 1920x1080 "$GODOT" --display-driver x11 --audio-driver Dummy "$@"
}

# Fails if the log on standard input holds an error, a warning or a leak report.
check_log() {
	# Software drivers have no V-Sync to set, and a test asks for the separate render thread.
	! grep -E 'ERROR|WARNING|leaked|handle_crash|runtime error' | grep -vE 'V-Sync|rendering thread feature is experimental'
}

# report_results NAME LOG STATUS ARGUMENT...: prints a test run's results, and fails if a test failed or Godot crashed.
# An empty run fails too: with status 77, which CTest reports as skipped, if an ARGUMENT is a filter.
report_results() {
	grep -E '^(ok  |FAIL|     - )' "$2" | sed "s/^/[$1] /" || true
	grep -q '^Tests end' "$2" || exit_with_error "$1: Godot stopped early, with status $3: see $2"
	echo "$1: $(grep -E '^[0-9]+ passed' "$2")"
	(($3 == 0)) || exit_with_error "$1: Godot exited with status $3: see $2"
	if grep -q '^0 passed, 0 failed' "$2"; then
		[[ ${*:4} == *--only=* ]] || exit_with_error "$1: the run contains no test."
		echo "$1: no test matches the arguments." >&2
		exit 77
	fi
}

# import_project DIR
import_project() {
	mkdir -p "$1/.godot" "$output_directory"
	# Godot crashes on exit from the import that first discovers an extension (engine bug 111048).
	if [[ -f $1/addons/tiltcard/tiltcard.gdextension ]]; then
		echo res://addons/tiltcard/tiltcard.gdextension >"$1/.godot/extension_list.cfg"
	fi
	local log
	log=$(mktemp "$output_directory/import-XXXXXX.log")
	"$GODOT" --headless --path "$1" --import >"$log" 2>&1 || exit_with_error "the import failed: see $log"
	check_log <"$log" || exit_with_error "the import logged errors or warnings: see $log"
	rm "$log"
}
