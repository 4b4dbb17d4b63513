#pragma once

#include "input/input_hook.h"

#include <unordered_map>

namespace tiltcard::input {

// Keeps hooks on the nodes near the pointer, to report when the engine's pick enters and leaves their children.
class PickSentinels {
public:
	struct Callbacks {
		// The engine has read the transform of `node`, and will test `point`, in its pixels, against its children.
		std::function<void(const binding::Node& node, vec2 point)> on_enter;
		// None of the children was hit.
		std::function<void(const binding::Node& node)> on_leave;
	};

	explicit PickSentinels(Callbacks callbacks) : callbacks(std::move(callbacks)) {}

	// The engine must not be iterating over the children of `node`. A hook with no Control above it is a root of
	// the GUI, and takes effect only in a pick that starts later.
	void observe_entry(const binding::Node& node);
	void observe_entry_and_exit(const binding::Node& node);

	// Call it once a frame. It frees the hooks that have not been requested for a while.
	void remove_unused();

private:
	struct Entry {
		InputHookOwner entry_hook;
		InputHookOwner exit_hook;
		int unused_frame_count = 0;
	};

	Callbacks callbacks;
	std::unordered_map<std::uint64_t, Entry> entries;
};

} // namespace tiltcard::input
