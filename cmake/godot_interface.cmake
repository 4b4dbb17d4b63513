# Defines the target godot_interface: Godot's C header, and the C++ classes generated from its API description.

find_program(GODOT_EXECUTABLE NAMES "$ENV{GODOT}" godot godot4 REQUIRED NO_CMAKE_FIND_ROOT_PATH
	DOC "Godot 4.5 or later")
set(GODOT_INTERFACE_DIR "${PROJECT_BINARY_DIR}/godot")

if(NOT EXISTS "${GODOT_INTERFACE_DIR}/extension_api.json")
	file(MAKE_DIRECTORY "${GODOT_INTERFACE_DIR}")
	execute_process(
		COMMAND "${GODOT_EXECUTABLE}" --headless --dump-gdextension-interface --dump-extension-api
		WORKING_DIRECTORY "${GODOT_INTERFACE_DIR}"
		OUTPUT_QUIET
		COMMAND_ERROR_IS_FATAL ANY)
endif()

# Generated at configure time, so that clang-tidy and IDEs find the header before any build.
set(BINDING_GENERATOR "${PROJECT_SOURCE_DIR}/tools/generate_binding.gd")
set(binding_list "${PROJECT_SOURCE_DIR}/src/binding/engine_api.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${BINDING_GENERATOR}" "${binding_list}")
file(MAKE_DIRECTORY "${GODOT_INTERFACE_DIR}/latest")
execute_process(
	COMMAND "${GODOT_EXECUTABLE}" --headless --script "${BINDING_GENERATOR}" -- extension_api.json "${binding_list}" latest
	WORKING_DIRECTORY "${GODOT_INTERFACE_DIR}"
	OUTPUT_QUIET
	TIMEOUT 120
	COMMAND_ERROR_IS_FATAL ANY)
foreach(file engine_api.h engine_api.cpp)
	file(COPY_FILE "${GODOT_INTERFACE_DIR}/latest/${file}" "${GODOT_INTERFACE_DIR}/${file}" ONLY_IF_DIFFERENT)
endforeach()

add_library(godot_interface INTERFACE)
target_include_directories(godot_interface SYSTEM INTERFACE "${GODOT_INTERFACE_DIR}")
