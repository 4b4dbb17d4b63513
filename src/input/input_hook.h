#pragma once

#include "binding/child_iteration.h"

#include <functional>

namespace tiltcard::input {

// An internal Control that is never hit, and reports each time that the engine tests it or sends it an event.
class InputHook final : public binding::Extends<binding::Control> {
public:
	static constexpr binding::FixedString class_name{"TiltInputHook"};

	// Any of them may be empty.
	struct Callbacks {
		std::function<void(vec2)> on_pick; // The point is in the coordinates of the holder's parent.
		std::function<void(const binding::InputEvent&)> on_input;
		std::function<void()> on_unhandled_input;
		std::function<void(int)> on_notification;
	};

	explicit InputHook(binding::ObjectPointer self) : Extends(self) { set_component(callbacks); }
	static void bind();

	void on_notification(int what) override;

private:
	bool has_point(vec2 point) const;
	void handle_input(const binding::InputEvent& event) const;
	void handle_unhandled_input(const binding::InputEvent& event) const;

	Callbacks callbacks;
};

// The parent of an InputHook among a user's nodes. It is not a Control, so containers and focus ignore it.
class InputHookHolder final : public binding::Extends<binding::Node2D> {
public:
	static constexpr binding::FixedString class_name{"TiltInputHookHolder"};

	explicit InputHookHolder(binding::ObjectPointer self) : Extends(self) { set_component(marker); }

private:
	binding::HelperNode marker;
};

// Owns an InputHook and its holder, which is an internal child of some node. The engine picks children and sends
// them events from the last to the first, so InternalMode::back comes before all others, and `front` after.
// The parent emits no signal when the hook is added or removed.
class InputHookOwner {
public:
	// A hook on a canvas layer above all others, which gets the viewport's events.
	static InputHookOwner create_for_viewport(const binding::Viewport& viewport, binding::Node::InternalMode mode,
	                                          InputHook::Callbacks callbacks);
	// A hook that is only picked, at its position among the children of `parent`.
	static InputHookOwner create_sentinel(const binding::Node& parent, binding::Node::InternalMode mode,
	                                      std::function<void(vec2)> on_pick);

	InputHookOwner() = default;
	InputHookOwner(const InputHookOwner&) = delete;
	InputHookOwner(InputHookOwner&& other) noexcept { *this = std::move(other); }
	InputHookOwner& operator=(const InputHookOwner&) = delete;
	InputHookOwner& operator=(InputHookOwner&& other) noexcept;
	~InputHookOwner();

	// Both are null if a script has freed the node.
	binding::Control get_hook() const { return hook.get(); }
	binding::Node get_holder() const { return holder.get(); }

private:
	InputHookOwner(const binding::Node& parent, const binding::Node& holder_node, binding::Node::InternalMode mode,
	               InputHook::Callbacks callbacks);

	binding::Weak<binding::Node> holder;
	binding::Weak<binding::Control> hook;
};

} // namespace tiltcard::input
