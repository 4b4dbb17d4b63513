# Registers each test_* function of package/GROUP_cases.sh as the test package.GROUP.NAME.

file(GLOB case_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/package" package/*_cases.sh)
list(TRANSFORM case_files REPLACE "_cases\\.sh$" "" OUTPUT_VARIABLE groups)

# The install cases all write build/release and build/libraries/native.
set(install_properties RESOURCE_LOCK native_build)

foreach(group IN LISTS groups)
	discover_tests(COMMAND ${script_launcher} "${tools_directory}/package_test.sh" ${group}
		DISCOVERY_ARGS --list
		DISCOVERY_MATCH "^test_(.+)$"
		TEST_NAME "package.${group}.\\1"
		TEST_ARGS "test_\\1"
		TEST_PROPERTIES LABELS package COST 5 TIMEOUT 300 ${${group}_properties})
endforeach()
