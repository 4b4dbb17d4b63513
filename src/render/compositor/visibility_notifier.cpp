#include "render/compositor/visibility_notifier.h"

namespace tiltcard::render {

using namespace binding;

namespace {

// This frame, and two in which a separate render thread may still be answering.
constexpr int result_latency_frames = 3;

} // namespace

VisibilityNotifier::VisibilityNotifier(Rid card_item, bool was_visible)
    : item(scene::create_canvas_item(card_item)), on_enter([this](const Variant& /*none*/) { set_visible(true); }),
      on_exit([this](const Variant& /*none*/) { set_visible(false); }),
      presumed_frame_count(was_visible ? result_latency_frames : 0) {}

// The render thread's calls are deferred, and may come later still.
VisibilityNotifier::~VisibilityNotifier() {
	on_enter.disable_callback();
	on_exit.disable_callback();
}

void VisibilityNotifier::update(const Rect& new_area) {
	presumed_frame_count = std::max(presumed_frame_count - 1, 0);
	if (area != new_area) {
		area = new_area;
		get_rendering_server().canvas_item_set_visibility_notifier(item, true, area, on_enter, on_exit);
	}
}

void VisibilityNotifier::set_visible(bool drawn) {
	is_drawn = drawn;
	// In low-processor mode, only a change in the server brings the frame that acts on this.
	get_rendering_server().canvas_item_set_visible(item, true);
}

} // namespace tiltcard::render
