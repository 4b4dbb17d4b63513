# Enforces the size limit, as a CPack post-build script.

set(size_limit 5000000)
file(SIZE "${CPACK_PACKAGE_FILES}" size)
if(size GREATER_EQUAL size_limit)
	message(FATAL_ERROR "The zip is ${size} bytes, and must be under ${size_limit}.")
endif()
message(STATUS "The zip is ${size} bytes.")
