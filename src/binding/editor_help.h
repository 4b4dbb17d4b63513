#pragma once

namespace tiltcard::binding {

// Hands the pages of doc_classes/ to the editor, which drops each when its class is unregistered.
void load_editor_help();

} // namespace tiltcard::binding
