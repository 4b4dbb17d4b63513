#pragma once

// What the engine's Control classes do with the pointer, which cannot be asked of them.

#include "binding/engine.h"

namespace tiltcard::input {

// Whether `control` acts on clicks of `button` itself, so that they are not presses of the card that it is on.
bool consumes_clicks(const binding::CanvasItem& control, binding::MouseButton button);
// Whether its native code polls the pointer, or opens a popup beside itself.
bool uses_screen_position(const binding::Control& control);
// Whether its tooltip, or that of a Control that it passes the mouse to, may depend on the pointer's position.
bool has_positional_tooltip(const binding::Control& control);

} // namespace tiltcard::input
