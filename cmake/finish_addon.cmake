# Completes the addon in ADDON_DIR: its licence, and a .gdextension that lists the libraries in bin/.

# Godot takes the line with the most tags that all hold, so the order does not matter. "single" keeps
# out engines built with double precision, whose vectors have another size.
file(GLOB libraries RELATIVE "${ADDON_DIR}/bin" "${ADDON_DIR}/bin/libtiltcard.*")
set(library_lines "")
foreach(library ${libraries})
	if(library MATCHES "^libtiltcard\\.(.+)\\.(so|dll|dylib|wasm)$")
		string(APPEND library_lines "${CMAKE_MATCH_1}.single = \"bin/${library}\"\n")
	endif()
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/tiltcard.gdextension.in" "${ADDON_DIR}/tiltcard.gdextension" @ONLY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/../LICENSE" "${ADDON_DIR}/LICENSE" COPYONLY)
# The same in every project and release, so that an update changes no reference to the extension.
file(CONFIGURE OUTPUT "${ADDON_DIR}/tiltcard.gdextension.uid" CONTENT "uid://ci73pnmehuoov\n")
