# shellcheck shell=bash
# Selects CMake and the compilers, installs missing ones from conda-forge into .deps, and builds presets.
# Source common.sh first.

# activate_conda_environment DIRECTORY DESCRIPTION PACKAGE...
activate_conda_environment() {
	local prefix=${repository:?}/.deps/$1 description=$2
	shift 2
	if [[ $(cat "$prefix/packages" 2>/dev/null) != "$*" ]]; then
		command -v micromamba >/dev/null ||
			exit_with_error "this step requires $description. Install micromamba, so that it can be taken from conda-forge."
		echo "Installing $* into $prefix"
		rm -rf "$prefix"
		micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
		echo "$*" >"$prefix/packages"
	fi
	export PATH=$prefix/bin:$PATH
}

# has_version MINIMUM VERSION
has_version() {
	printf '%s\n' "$1" "$2" | sort -VC
}

use_cmake() {
	has_version 4.4 "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')" ||
		activate_conda_environment cmake "CMake 4.4 or later" cmake=4.4
}

# Exports CXX on Linux, unless it is already set. Other systems use their default compiler.
use_gcc() {
	[[ $(uname) == Linux && -z ${CXX:-} ]] || return 0
	if ! has_version 16 "$(g++ -dumpversion 2>/dev/null)"; then
		install_missing_packages libc6-dev binutils
		activate_conda_environment gcc "GCC 16 or later" "gxx_impl_linux-${HOSTTYPE/x86_64/64}=16"
		configure_conda_gcc "$repository/.deps/gcc"
	fi
	CXX=$(command -v g++)
	export CXX
}

# configure_conda_gcc PREFIX: writes a g++ that uses the system's glibc and libraries in place of conda's sysroot,
# and removes the RPATH into PREFIX that conda's specs add to every binary.
configure_conda_gcc() {
	[[ ! -x $1/bin/g++ ]] || return 0
	sed -i 's|%{!static:-rpath [^}]*}||' "$1"/lib/gcc/*/*/specs
	printf '#!/bin/sh\nexec "%s" --sysroot=/ "$@"\n' "$1/bin/$HOSTTYPE-conda-linux-gnu-g++" >"$1/bin/g++"
	chmod +x "$1/bin/g++"
}

use_zig() {
	activate_conda_environment zig "Zig with LLVM's tools" zig=0.15 llvm-tools=22
	export ZIG_GLOBAL_CACHE_DIR=$repository/.deps/zig-cache
	export ZIG_LOCAL_CACHE_DIR=$ZIG_GLOBAL_CACHE_DIR
}

# The version must match that of Godot's web export templates. The package includes Node.js.
use_emscripten() {
	activate_conda_environment emscripten Emscripten emscripten=4.0.9
}

# Sets up what every preset requires, apart from its compiler.
prepare_build() {
	install_missing_packages ninja-build libglm-dev
	use_cmake
	find_godot
	cd "$repository" || return
}

# build_preset PRESET [CMAKE_OPTION...]: configures and builds PRESET. $configure_wrapper, if set, launches CMake.
build_preset() {
	${configure_wrapper:+"$configure_wrapper"} cmake --preset "$1" "-DGODOT_EXECUTABLE=$GODOT" "${@:2}" >/dev/null
	cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
