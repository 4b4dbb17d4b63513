#include "input/control_traits.h"

namespace tiltcard::input {

using namespace binding;

namespace {

template <class... Classes> bool is_any_of(const Object& object) {
	return (static_cast<bool>(object.as<Classes>()) || ...);
}

} // namespace

bool consumes_clicks(const CanvasItem& control, MouseButton button) {
	if (const auto base_button = control.as<BaseButton>()) {
		return (base_button.get_button_mask() & (1U << (std::to_underlying(button) - 1))) != 0;
	}
	if (is_any_of<LineEdit, TextEdit>(control)) {
		return true;
	}
	return button == MouseButton::left && is_any_of<Range, ItemList, Tree, TabBar>(control) &&
	       !is_any_of<ProgressBar, TextureProgressBar>(control);
}

bool uses_screen_position(const Control& control) {
	return is_any_of<OptionButton, MenuButton, ColorPickerButton, MenuBar, LineEdit, TextEdit, SpinBox, ItemList, Tree,
	                 TabBar>(control) ||
	       (control.as<RichTextLabel>() &&
	        (control.get("context_menu_enabled"_name).as<bool>() || control.get("selection_enabled"_name).as<bool>()));
}

bool has_positional_tooltip(const Control& control) {
	for (CanvasItem item = control; item; item = get_parent_item(item)) {
		if (item.has_script_method("_get_tooltip"_name)) {
			return true;
		}
	}
	return is_any_of<RichTextLabel, TextEdit, ItemList, Tree, TabBar, MenuBar>(control);
}

} // namespace tiltcard::input
