# shellcheck shell=bash
# Runs the CMake project in cmake/package. Source common.sh first.

# shellcheck source=tools/toolchains.sh
source "${repository:?}/tools/toolchains.sh"

# configure_package BUILD_DIRECTORY LIBRARY_DIRECTORY...: each LIBRARY_DIRECTORY is an absolute path.
configure_package() {
	install_missing_packages ninja-build
	use_cmake
	cmake -S "$repository/cmake/package" -B "$1" -G Ninja \
		"-DTILTCARD_LIBRARY_DIRECTORIES=$(IFS=';' && echo "${*:2}")" >/dev/null
}

# create_zip BUILD_DIRECTORY OUTPUT_DIRECTORY LIBRARY_DIRECTORY...: writes OUTPUT_DIRECTORY/tiltcard.zip.
create_zip() {
	# CPack writes a zip even if the size check fails, so it is copied only on success.
	configure_package "$1" "${@:3}" && cpack --config "$1/CPackConfig.cmake" &&
		mkdir -p "$2" && cp "$1/tiltcard.zip" "$2" && echo "Wrote $2/tiltcard.zip"
}
