# The tests that need no running scene: the core's algorithms, the layer rule and the generated code.

find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

file(GLOB core_tests CONFIGURE_DEPENDS core/*_test.cpp)
add_executable(core_tests ${core_tests})
target_link_libraries(core_tests PRIVATE tiltcard_core GTest::gtest_main "${RAPIDCHECK_LIBRARY}")
add_test(NAME core COMMAND core_tests)
set_tests_properties(core PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20270102 max_success=500")

add_executable(core_benchmark core_benchmark.cpp)
target_link_libraries(core_benchmark PRIVATE tiltcard_core benchmark::benchmark_main)

set(layers "")
foreach(target ${TILTCARD_LAYER_TARGETS})
	list(APPEND layers "$<JOIN:$<TARGET_PROPERTY:${target},LAYER_DIRECTORIES>,$<COMMA>>")
endforeach()
list(JOIN layers ":" layers)
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}/src" "-DLAYERS=${layers}"
	-P "${CMAKE_CURRENT_LIST_DIR}/check_layers.cmake")

set(quad_layout "${PROJECT_SOURCE_DIR}/project/addons/tiltcard/shaders/quad_layout.gdshaderinc")
add_executable(generate_quad_layout generate_quad_layout.cpp)
target_link_libraries(generate_quad_layout PRIVATE tiltcard_core)
add_custom_command(TARGET generate_quad_layout POST_BUILD COMMAND generate_quad_layout >quad_layout.gdshaderinc)
add_test(NAME quad_layout COMMAND "${CMAKE_COMMAND}" -E compare_files quad_layout.gdshaderinc "${quad_layout}")
add_custom_target(update_quad_layout COMMAND generate_quad_layout >"${quad_layout}")

# add_binding_test(NAME ENTRY ERROR_PATTERN): the generator must reject a list that holds only ENTRY.
function(add_binding_test name entry error_pattern)
	set(list_file "${CMAKE_CURRENT_BINARY_DIR}/binding_${name}.txt")
	file(WRITE "${list_file}" "${entry}\n")
	add_test(NAME "binding.${name}" COMMAND "${GODOT_EXECUTABLE}" --headless --script "${BINDING_GENERATOR}" --
		"${GODOT_INTERFACE_DIR}/extension_api.json" "${list_file}" "${CMAKE_CURRENT_BINARY_DIR}")
	set_tests_properties("binding.${name}" PROPERTIES PASS_REGULAR_EXPRESSION "${error_pattern}")
endfunction()

add_binding_test(wrong_hash "Node.get_parent 1" "Node.get_parent cannot have hash 1")
add_binding_test(unknown_method "Node.get_grandparent 1" "no method 'Node.get_grandparent'")
