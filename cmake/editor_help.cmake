# Turns doc_classes/ into the header help_pages.h, as the target editor_help.
# A page takes in doc_classes/card/NAME.xml.in where it says @card_NAME@, and there @class@ is the page's class.

function(write_help_pages header)
	file(GLOB fragments CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/doc_classes/card/*.xml.in")
	file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/doc_classes/*.xml")
	set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${fragments} ${pages})
	foreach(fragment ${fragments})
		get_filename_component(name "${fragment}" NAME_WE)
		file(READ "${fragment}" text)
		string(STRIP "${text}" card_${name})
	endforeach()

	set(literals "")
	foreach(page ${pages})
		get_filename_component(class "${page}" NAME_WE)
		file(READ "${page}" text)
		string(CONFIGURE "${text}" text @ONLY)
		string(REPLACE "@class@" "${class}" text "${text}")
		string(APPEND literals "R\"help(${text})help\",\n")
	endforeach()
	file(CONFIGURE OUTPUT "${header}" @ONLY CONTENT "#pragma once\n\nconstexpr const char* help_pages[] = {\n@literals@};\n")
endfunction()

write_help_pages("${PROJECT_BINARY_DIR}/help/help_pages.h")
add_library(editor_help INTERFACE)
target_include_directories(editor_help SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/help")
