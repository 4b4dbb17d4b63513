# Installs and zips the addon with prebuilt libraries. It is a separate project because one zip holds the
# output of several toolchains, and a build tree has only one.
cmake_minimum_required(VERSION 4.4)
project(TiltCardPackage LANGUAGES NONE)

set(TILTCARD_LIBRARY_DIRECTORIES "" CACHE STRING "Absolute paths of the directories that contain the libraries")
cmake_path(SET repository NORMALIZE "${PROJECT_SOURCE_DIR}/../..")

if(NOT TILTCARD_LIBRARY_DIRECTORIES)
	message(FATAL_ERROR "TILTCARD_LIBRARY_DIRECTORIES must list at least one directory.")
endif()

install(DIRECTORY "${repository}/project/addons/tiltcard" DESTINATION addons
	REGEX "/addons/tiltcard/(bin|\\.[^/]*)$" EXCLUDE)
foreach(directory IN LISTS TILTCARD_LIBRARY_DIRECTORIES)
	file(GLOB libraries "${directory}/libtiltcard.*")
	if(NOT libraries)
		message(FATAL_ERROR "${directory} contains no libtiltcard.* file.")
	endif()
	install(PROGRAMS ${libraries} DESTINATION addons/tiltcard/bin)
endforeach()
install(CODE [[set(ADDON_DIR "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/addons/tiltcard")]])
install(SCRIPT ../finish_addon.cmake SCRIPT write_manifest.cmake)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME tiltcard)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_ARCHIVE_COMPRESSION_LEVEL 9)
set(CPACK_POST_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/check_zip_size.cmake")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
