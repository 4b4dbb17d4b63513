#include "input/input_hook.h"

#include "binding/class_builder.h"
#include "scene/card_state.h"

#include <climits>

namespace tiltcard::input {

using namespace binding;

namespace {

// Runs `change` on the children of `parent`, so that neither its handlers nor its card react.
template <class Change> void change_children_silently(const Node& parent, const Change& change) {
	scene::CardState* card = scene::get_card(parent);
	const bool was_blocking = parent.is_blocking_signals();
	parent.set_block_signals(true);
	if (card != nullptr) {
		card->interaction.is_changing_hooks = true;
	}
	change();
	if (card != nullptr) {
		card->interaction.is_changing_hooks = false;
	}
	parent.set_block_signals(was_blocking);
}

} // namespace

void InputHook::bind() {
	ClassBuilder<InputHook> builder(ClassRecord::Exposure::internal);
	builder.override_method<&InputHook::has_point>("_has_point"_name);
	builder.override_method<&InputHook::handle_input>("_input"_name);
	builder.override_method<&InputHook::handle_unhandled_input>("_unhandled_input"_name);
	const ClassBuilder<InputHookHolder> holder_builder(ClassRecord::Exposure::internal);
}

void InputHook::on_notification(int what) {
	// On `ready`, the engine enables every kind of input that the class overrides.
	if (what == notification::ready) {
		set_process_input(static_cast<bool>(callbacks.on_input));
		set_process_unhandled_input(static_cast<bool>(callbacks.on_unhandled_input));
	} else if (callbacks.on_notification) {
		callbacks.on_notification(what);
	}
}

bool InputHook::has_point(vec2 point) const {
	if (callbacks.on_pick) {
		callbacks.on_pick(point);
	}
	return false;
}

void InputHook::handle_input(const InputEvent& event) const {
	if (callbacks.on_input) {
		callbacks.on_input(event);
	}
}

void InputHook::handle_unhandled_input(const InputEvent& /*event*/) const {
	if (callbacks.on_unhandled_input) {
		callbacks.on_unhandled_input();
	}
}

InputHookOwner::InputHookOwner(const Node& parent, const Node& holder_node, Node::InternalMode mode,
                               InputHook::Callbacks callbacks)
    : holder(holder_node) {
	const auto control = ClassRecord::instantiate(operator""_name < InputHook::class_name>()).as<Control>();
	hook = control;
	*find_component<InputHook::Callbacks>(control) = std::move(callbacks);
	// A right-to-left layout would mirror the hook, and so offset the points that it reports.
	control.set_layout_direction(Control::LayoutDirection::ltr);
	holder_node.add_child(control, false, Node::InternalMode::back);
	change_children_silently(parent, [&] { parent.add_child(holder_node, false, mode); });
}

InputHookOwner InputHookOwner::create_for_viewport(const Viewport& viewport, Node::InternalMode mode,
                                                   InputHook::Callbacks callbacks) {
	const auto layer = create_object<CanvasLayer>();
	layer.set_name(mode == Node::InternalMode::back ? "TiltCardFirstHook"_name : "TiltCardLastHook"_name);
	layer.set_layer(INT_MAX);
	layer.set_process_mode(Node::ProcessMode::always);
	return {viewport, layer, mode, std::move(callbacks)};
}

InputHookOwner InputHookOwner::create_sentinel(const Node& parent, Node::InternalMode mode,
                                               std::function<void(vec2)> on_pick) {
	const auto holder_node = ClassRecord::instantiate(operator""_name < InputHookHolder::class_name>()).as<Node>();
	return {parent, holder_node, mode, {.on_pick = std::move(on_pick)}};
}

InputHookOwner& InputHookOwner::operator=(InputHookOwner&& other) noexcept {
	std::swap(holder, other.holder);
	std::swap(hook, other.hook);
	return *this;
}

InputHookOwner::~InputHookOwner() {
	const Node holder_node = holder.get();
	if (!holder_node) {
		return;
	}
	if (auto* callbacks = find_component<InputHook::Callbacks>(hook.get())) {
		*callbacks = {};
	}
	if (const Node parent = holder_node.get_parent()) {
		change_children_silently(parent, [&] { parent.remove_child(holder_node); });
	}
	holder_node.destroy();
}

} // namespace tiltcard::input
