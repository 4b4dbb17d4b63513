# Links the library into the addon's directory, under a name that says where it runs.

# The feature tags that Godot picks the library by, joined with dots.
string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" architecture)
string(REGEX REPLACE "^amd64$" "x86_64" architecture "${architecture}")
string(REGEX REPLACE "^aarch64$" "arm64" architecture "${architecture}")
string(TOLOWER "${CMAKE_SYSTEM_NAME}.${architecture}" native_tags)
string(REGEX REPLACE "^darwin.*" "macos" native_tags "${native_tags}")
set(TILTCARD_PLATFORM_TAGS "${native_tags}" CACHE STRING "Godot's feature tags for this build")

if(EMSCRIPTEN)
	# Godot loads a side module, which is Emscripten's shared library.
	set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
	set(CMAKE_SHARED_LIBRARY_SUFFIX .wasm)
endif()

function(add_addon_library name)
	add_library(${name} SHARED)
	target_link_libraries(${name} PRIVATE ${ARGN})
	# The expression keeps generators from adding a directory for each configuration.
	set(output_directory "$<1:${TILTCARD_ADDON_DIR}/bin>")
	set_target_properties(${name} PROPERTIES
		PREFIX lib
		OUTPUT_NAME "${name}.${TILTCARD_PLATFORM_TAGS}"
		LIBRARY_OUTPUT_DIRECTORY "${output_directory}"
		RUNTIME_OUTPUT_DIRECTORY "${output_directory}")
	if(CMAKE_SYSTEM_NAME MATCHES "Linux|Android")
		# Hot reload needs this too: g++ would export "unique" symbols, and a library with one never unloads.
		target_link_options(${name} PRIVATE "LINKER:--version-script,${PROJECT_SOURCE_DIR}/cmake/exports.map")
	elseif(EMSCRIPTEN)
		target_link_options(${name} PRIVATE -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_tiltcard_init)
	endif()
	if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT TILTCARD_SANITIZE)
		# The library must load on systems with an older libstdc++. AddressSanitizer needs the shared one, to
		# intercept operator new.
		target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc)
	endif()
	add_custom_command(TARGET ${name} POST_BUILD
		COMMAND "${CMAKE_COMMAND}" "-DADDON_DIR=${TILTCARD_ADDON_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/finish_addon.cmake")
endfunction()
