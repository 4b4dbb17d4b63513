#pragma once

namespace tiltcard::binding {

// Gives the editor the addon's export plugin, which so needs no enabling. For the editor's level only.
void add_export_hook();
void remove_export_hook();

} // namespace tiltcard::binding
