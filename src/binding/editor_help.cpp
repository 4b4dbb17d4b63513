#include "binding/editor_help.h"

#include "binding/interface.h"

#include <help_pages.h>

namespace tiltcard::binding {

void load_editor_help() {
	for (const char* page : help_pages) {
		api.editor_help_load_xml_from_utf8_chars(page);
	}
}

} // namespace tiltcard::binding
