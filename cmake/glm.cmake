# Finds GLM, as the target glm::glm.

if(NOT CMAKE_CROSSCOMPILING)
	find_package(glm REQUIRED)
	return()
endif()

# GLM is only headers, so the host's serves any target. It is copied because its folder also holds the host's C library.
find_path(GLM_INCLUDE_DIR glm/vec2.hpp PATHS /usr/include /usr/local/include /opt/homebrew/include
	REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(COPY "${GLM_INCLUDE_DIR}/glm/" DESTINATION "${PROJECT_BINARY_DIR}/include/glm")
add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE "${PROJECT_BINARY_DIR}/include")
