# One object library for each layer. A layer includes only the layers that it depends on, directly or not.
# tests/check_layers.cmake enforces that, from the LAYER_DIRECTORIES property.

# add_layer(DIRECTORY [DEPENDENCY_DIRECTORY...])
function(add_layer directory)
	string(REPLACE "/" "_" target "tiltcard_${directory}")
	file(GLOB sources CONFIGURE_DEPENDS "${directory}/*.cpp")
	add_library(${target} OBJECT ${sources})
	set(allowed_directories "${directory}")
	foreach(dependency ${ARGN})
		string(REPLACE "/" "_" dependency_target "tiltcard_${dependency}")
		target_link_libraries(${target} PUBLIC ${dependency_target})
		get_target_property(inherited_directories ${dependency_target} LAYER_DIRECTORIES)
		list(APPEND allowed_directories ${inherited_directories})
	endforeach()
	set_target_properties(${target} PROPERTIES LAYER_DIRECTORIES "${allowed_directories}")
	set(layer_targets ${layer_targets} ${target} PARENT_SCOPE)
endfunction()

add_layer(core)
add_layer(binding core)
add_layer(scene binding)
add_layer(input scene)
add_layer(render/invalidation scene)
add_layer(render/material scene)
add_layer(render/raster render/invalidation render/material)
add_layer(render/compositor render/raster)
add_layer(server input render/compositor)
add_layer(nodes server)

target_include_directories(tiltcard_core PUBLIC .)
target_link_libraries(tiltcard_core PUBLIC glm::glm)
# Otherwise a vector is made of unions, which g++ does not keep in registers.
target_compile_definitions(tiltcard_core PUBLIC GLM_FORCE_XYZW_ONLY)

target_sources(tiltcard_binding PRIVATE "${GODOT_INTERFACE_DIR}/engine_api.cpp")
target_link_libraries(tiltcard_binding PUBLIC godot_interface PRIVATE editor_help)

set(TILTCARD_LAYER_TARGETS ${layer_targets} PARENT_SCOPE)
