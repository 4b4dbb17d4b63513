#!/usr/bin/env bash
# Builds the stripped libraries of each platform into build/libraries/PLATFORM.
# usage: build_libraries.sh PLATFORM...
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/toolchains.sh
source "$(dirname "$0")/toolchains.sh"

platforms="native linux-x86_64 linux-arm64 windows-x86_64 macos web android ios"

# build_platform PLATFORM DIR. A subshell, so that one toolchain's PATH does not reach the next.
build_platform() (
	case $1 in
	native)
		use_gcc
		build_preset release
		cp "$project_directory"/addons/tiltcard/bin/libtiltcard.* "$2"
		strip -x "$2"/*
		;;
	linux-* | windows-*)
		use_zig
		build_preset "$1"
		cp "build/$1"/addon/bin/* "$2"
		;;
	macos)
		use_zig
		build_preset macos-x86_64
		build_preset macos-arm64
		llvm-lipo -create build/macos-{x86_64,arm64}/addon/bin/* -output "$2/libtiltcard.macos.dylib"
		llvm-strip -x "$2/libtiltcard.macos.dylib"
		;;
	web)
		use_emscripten
		configure_wrapper=emcmake build_preset web-nothreads
		configure_wrapper=emcmake build_preset web-threads
		cp build/web-{nothreads,threads}/addon/bin/* "$2"
		;;
	android)
		[[ -d ${ANDROID_NDK_ROOT:-} ]] || exit_with_error "set ANDROID_NDK_ROOT to the directory of the Android NDK."
		build_preset android-arm64
		build_preset android-x86_64
		cp build/android-{arm64,x86_64}/addon/bin/* "$2"
		;;
	ios)
		[[ $(uname) == Darwin ]] || exit_with_error "the iOS library needs macOS with Xcode."
		build_preset ios
		cp build/ios/addon/bin/* "$2"
		;;
	esac
)

for platform; do
	[[ " $platforms " == *" $platform "* ]] || exit_with_error "'$platform' is not a platform: choose from $platforms."
done
prepare_build
cd "$repository"
for platform; do
	rm -rf "build/libraries/$platform"
	mkdir -p "build/libraries/$platform"
	build_platform "$platform" "build/libraries/$platform"
done
