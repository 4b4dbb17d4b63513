# The C++ tests must find the compiler's libstdc++, which need not be on the loader's search path.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.so
	OUTPUT_VARIABLE runtime_library OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH "${runtime_library}" runtime_library)
cmake_path(GET runtime_library PARENT_PATH CMAKE_BUILD_RPATH)

include(unit_tests.cmake)
get_directory_property(unit_tests TESTS)
set_property(TEST ${unit_tests} APPEND PROPERTY LABELS unit)
set_property(TEST ${unit_tests} PROPERTY TIMEOUT 300)

# The scripts use the tools that this build was configured with, also when an IDE starts CTest.
set(tools_directory "${PROJECT_SOURCE_DIR}/tools")
cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_directory)
set(script_launcher "${CMAKE_COMMAND}" -E env --modify "PATH=path_list_prepend:${cmake_directory}"
	"GODOT=${GODOT_EXECUTABLE}" "CXX=${CMAKE_CXX_COMPILER}")

include(godot_tests.cmake)
include(package_tests.cmake)
