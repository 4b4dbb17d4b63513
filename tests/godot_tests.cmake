# Registers each directory of project/tests that contains a test_*.gd file as a suite. A suite runs on every
# renderer unless it is listed here as headless, so a new directory needs no change to this file.

set(renderers gl_compatibility mobile forward_plus)
set(headless_suites input_parity logic saved)
set(gles_suites picture finishes caches)
set(sanitized_headless_suites logic soak)

# CTest starts the tests with the highest COST first. The unit is roughly a second on a software renderer.
set(default_cost 10)
set(cost_editor 60)
set(cost_soak 40)
set(cost_faces 30)
set(cost_demo 30)
set(cost_finishes 20)
set(cost_caches 15)

# add_godot_test(NAME SUITE LABELS label... [FIXTURES fixture...] [ENVIRONMENT variable=value...] COMMAND word...)
function(add_godot_test name suite)
	cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LABELS;FIXTURES;ENVIRONMENT;COMMAND")
	if(NOT suite IN_LIST all_suites)
		message(FATAL_ERROR "The test ${name} requires project/tests/${suite}, which contains no test_*.gd file.")
	endif()
	set(cost ${default_cost})
	if(DEFINED cost_${suite})
		set(cost ${cost_${suite}})
	endif()
	string(REPLACE / . name "${name}")
	add_test(NAME ${name} COMMAND ${script_launcher} TILTCARD_RUN=${name} ${arg_ENVIRONMENT} ${arg_COMMAND})
	# The scripts' own timeout of 10 minutes expires first, so that they report the partial results.
	set_tests_properties(${name} PROPERTIES
		LABELS "${arg_LABELS};${suite}" FIXTURES_REQUIRED "imported_project;${arg_FIXTURES}"
		COST ${cost} TIMEOUT 660 SKIP_RETURN_CODE 77)
endfunction()

function(add_renderer_tests renderer)
	foreach(suite IN LISTS ARGN)
		add_godot_test(${renderer}.${suite} ${suite} LABELS godot ${renderer}
			COMMAND "${tools_directory}/godot_tests.sh" ${renderer} ${suite})
	endforeach()
endfunction()

function(add_sanitized_test renderer suite)
	add_godot_test(sanitized.${renderer}.${suite} ${suite} LABELS sanitized FIXTURES sanitized_library
		ENVIRONMENT ${ARGN} COMMAND "${tools_directory}/sanitized_tests.sh" ${renderer} ${suite})
endfunction()

set(suite_root "${PROJECT_SOURCE_DIR}/project/tests")
file(GLOB_RECURSE all_suites CONFIGURE_DEPENDS RELATIVE "${suite_root}" "${suite_root}/test_*.gd")
list(TRANSFORM all_suites REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES all_suites)
set(rendered_suites ${all_suites})
list(REMOVE_ITEM rendered_suites support editor ${headless_suites})

add_test(NAME setup.import COMMAND ${script_launcher} "${tools_directory}/import_project.sh")
set_tests_properties(setup.import PROPERTIES FIXTURES_SETUP imported_project LABELS setup TIMEOUT 300)

foreach(renderer IN LISTS renderers)
	add_renderer_tests(${renderer} ${rendered_suites})
endforeach()
add_renderer_tests(gles ${gles_suites})
add_renderer_tests(headless ${headless_suites})

add_godot_test(editor editor LABELS godot COMMAND "${tools_directory}/editor_tests.sh")

add_test(NAME setup.sanitized_build COMMAND ${script_launcher} "${tools_directory}/build_sanitized.sh")
set_tests_properties(setup.sanitized_build PROPERTIES
	FIXTURES_SETUP sanitized_library LABELS setup COST 100 TIMEOUT 900)
foreach(suite IN LISTS sanitized_headless_suites)
	add_sanitized_test(headless ${suite})
endforeach()
add_sanitized_test(gl_compatibility soak "GODOT_OPTIONS=--render-thread separate")
