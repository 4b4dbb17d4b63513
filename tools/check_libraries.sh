#!/usr/bin/env bash
# Checks what can be checked without Godot about the libraries in build/libraries/PLATFORM:
# what they export, what they depend on, and whether they load.
# usage: check_libraries.sh PLATFORM...
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/toolchains.sh
source "$(dirname "$0")/toolchains.sh"

cd "$repository"
loader_directory=$repository/build/loaders
mkdir -p "$loader_directory"
glibc_pattern='lib(c|m|dl|pthread)\.so\.[0-9]|ld-linux-.*'

# assert_lines_match DESCRIPTION PATTERN: standard input is not empty, and each line matches PATTERN.
assert_lines_match() {
	local lines mismatches
	lines=$(cat)
	mismatches=$(grep -vxE "$2" <<<"$lines") || return 0
	exit_with_error "$library: $1 should be only '$2', but it has: ${mismatches:-none}"
}

list_dependencies() {
	llvm-readobj --needed-libs "$library" | awk '/^  / { print $1 }'
}

# build_loader PRESET COMPILER...: builds the program that loads a library.
build_loader() {
	"${@:2}" -I"build/$1/godot" tests/package/load_library.c
}

check_elf_exports() {
	llvm-nm --dynamic --defined-only --just-symbol-name "$library" | assert_lines_match exports tiltcard_init
}

# The native library must load without the compiler's runtime libraries. Its check uses binutils, so it needs no Zig.
check_native() {
	local dynamic_section
	dynamic_section=$(readelf --dynamic "$library")
	awk -F '[][]' '/\(NEEDED\)/ { print $2 }' <<<"$dynamic_section" | assert_lines_match dependencies "$glibc_pattern"
	! grep -E '\((RPATH|RUNPATH)\)' <<<"$dynamic_section" || exit_with_error "$library: it has a run-time search path."
	nm --dynamic --defined-only --format=just-symbols "$library" | assert_lines_match exports tiltcard_init
	build_loader release "$CXX" -x c -Wl,--as-needed -o "$loader_directory/native"
	"$loader_directory/native" "$library"
}

# check_linux PRESET ARCHITECTURE DEBIAN_ARCHITECTURE
check_linux() {
	check_elf_exports
	list_dependencies | assert_lines_match dependencies "$glibc_pattern"
	llvm-objdump --private-headers "$library" | grep -oE 'GLIBC[A-Z]*_[0-9.]+' |
		assert_lines_match "symbol versions" 'GLIBC_2\.(1?[0-9]|2[0-8])(\.[0-9]+)?'
	build_loader "$1" zig cc -O2 -s -target "$2-linux-gnu.2.28" -o "$loader_directory/$1"
	if [[ $2 == "$(uname -m)" ]]; then
		"$loader_directory/$1" "$library"
	else
		install_missing_packages qemu-user "libc6-${3}-cross"
		"qemu-$2" -L "/usr/$2-linux-gnu" "$loader_directory/$1" "$library"
	fi
}

check_windows() {
	llvm-readobj --coff-exports "$library" | awk '$1 == "Name:" { print $2 }' | assert_lines_match exports tiltcard_init
	list_dependencies | assert_lines_match dependencies 'KERNEL32\.dll|api-ms-win-crt-.*\.dll'
	build_loader windows-x86_64 zig cc -O2 -s -target x86_64-windows-gnu -o "$loader_directory/windows.exe"
	install_missing_packages wine wine64
	export WINEPREFIX=$repository/.deps/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
	wine "$loader_directory/windows.exe" "Z:${library//\//\\}"
	wineserver --wait
}

# check_apple ARCHITECTURES
check_apple() {
	llvm-lipo -archs "$library" | xargs | assert_lines_match architectures "$1"
	# Zig's linker cannot hide these: its own two symbols, and operators new and delete, which yield to the system's.
	llvm-objdump --macho --arch=all --exports-trie "$library" | awk '/^0x/ { print $2 $3 }' |
		sed -E '/^(__mh_dylib_header|___dso_handle|__Z(n[wa]|d[la]).*\[weak_def\])$/d' |
			assert_lines_match exports _tiltcard_init
	llvm-objdump --macho --arch=all --dylibs-used "$library" | awk '/^\t/ { print $1 }' |
		assert_lines_match dependencies '/usr/lib/lib(System\.B|c\+\+\.1)\.dylib|@[a-z_]+/libtiltcard.*'
}

check_macos() {
	check_apple 'x86_64 arm64'
	# Apple silicon runs no unsigned code.
	llvm-objdump --macho --arch=arm64 --private-headers "$library" | grep -o LC_CODE_SIGNATURE |
		assert_lines_match signatures LC_CODE_SIGNATURE
}

# Linking the loader against the module proves that Emscripten's own libraries have all that it imports.
check_web() {
	local options=(-sMAIN_MODULE=2 -sNODERAWFS -sEXIT_RUNTIME -sDEFAULT_TO_CXX -Wno-experimental) preset=web-nothreads
	if [[ $library == *.threads.wasm ]]; then
		options+=(-pthread)
		preset="web-threads"
	fi
	cp "$library" "$loader_directory"
	build_loader "$preset" emcc "${options[@]}" "$library" -o "$loader_directory/$preset.cjs"
	(cd "$loader_directory" && node "$preset.cjs" "$(basename "$library")")
}

check_android() {
	check_elf_exports
	list_dependencies | assert_lines_match dependencies 'lib(c|m|dl)\.so'
	llvm-objdump --private-headers "$library" | awk '$1 == "LOAD" { print $NF }' |
		assert_lines_match "page sizes" '2\*\*14'
}

# A subshell, so that one toolchain's PATH does not reach the next.
check_library() (
	case $1 in
	native) use_gcc ;;
	web) use_emscripten ;;
	*) use_zig ;;
	esac
	case $1 in
	native) check_native ;;
	linux-x86_64) check_linux "$1" x86_64 amd64 ;;
	linux-arm64) check_linux "$1" aarch64 arm64 ;;
	windows-x86_64) check_windows ;;
	macos) check_macos ;;
	web) check_web ;;
	android) check_android ;;
	ios) check_apple arm64 ;;
	*) exit_with_error "'$1' is not a platform that can be checked." ;;
	esac
)

for platform; do
	# The check of the native library reads ELF files.
	[[ $platform != native || $(uname) == Linux ]] || continue
	for library in "$repository/build/libraries/$platform"/*; do
		[[ -f $library ]] || exit_with_error "no library is built for '$platform'."
		check_library "$platform"
		echo "Checked $(basename "$library")"
	done
done
