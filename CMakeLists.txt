cmake_minimum_required(VERSION 4.4)
project(TiltCard LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
	message(FATAL_ERROR "TiltCard requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
		"Delete ${PROJECT_BINARY_DIR}, then set CXX to a newer g++, or unset it and use ./run build, which installs one.")
endif()

option(TILTCARD_TESTS "Build the C++ tests and register all tests with CTest" OFF)
option(TILTCARD_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
set(TILTCARD_ADDON_DIR "${PROJECT_SOURCE_DIR}/project/addons/tiltcard" CACHE PATH "Output directory of the addon")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/godot_interface.cmake)
include(cmake/editor_help.cmake)
include(cmake/addon_library.cmake)
include(cmake/glm.cmake)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno)
if(TILTCARD_SANITIZE)
	add_library(plain_dlopen MODULE tests/plain_dlopen.cpp)
	add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
		-fsanitize=float-cast-overflow -D_GLIBCXX_ASSERTIONS)
	add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)
add_addon_library(tiltcard ${TILTCARD_LAYER_TARGETS})

if(TILTCARD_TESTS)
	enable_testing()
	add_subdirectory(tests)
endif()
