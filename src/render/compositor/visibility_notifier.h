#pragma once

#include "binding/connection.h"
#include "scene/canvas_items.h"

namespace tiltcard::render {

// Reports whether the engine draws a card that is off its own viewport's screen: in another viewport
// that shares the world, or as a parallax repeat. Only the engine's culling knows, and it answers late.
class VisibilityNotifier {
public:
	// With `was_visible`, the card is presumed visible until the first result is due.
	VisibilityNotifier(binding::Rid card_item, bool was_visible);
	VisibilityNotifier(const VisibilityNotifier&) = delete;
	VisibilityNotifier(VisibilityNotifier&&) = delete;
	VisibilityNotifier& operator=(const VisibilityNotifier&) = delete;
	VisibilityNotifier& operator=(VisibilityNotifier&&) = delete;
	~VisibilityNotifier();

	// Call it once a frame. `new_area` is in the card's own pixels.
	void update(const Rect& new_area);
	bool is_visible() const { return is_drawn; }
	bool is_presumed_visible() const { return presumed_frame_count > 0; }

private:
	void set_visible(bool drawn);

	binding::OwnedRid item;
	binding::Callable on_enter;
	binding::Callable on_exit;
	Rect area;
	int presumed_frame_count;
	bool is_drawn = false;
};

} // namespace tiltcard::render
