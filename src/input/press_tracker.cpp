#include "input/press_tracker.h"

#include "input/control_traits.h"

namespace tiltcard::input {

using namespace binding;
using namespace scene;

namespace {

constexpr float drag_threshold = 10;
constexpr double long_touch_seconds = 0.5;

vec2 get_viewport_origin(const CardState& card) {
	return card.node.get_global_transform_with_canvas() * card.rect.center();
}

} // namespace

void PressTracker::begin(CardState* pressed_card, const Control& control, vec2 point, bool is_touch) {
	cancel();
	card = pressed_card;
	if (card == nullptr) {
		return;
	}
	start_point = point;
	start_origin = get_viewport_origin(*card);
	duration = 0;
	is_touch_press = is_touch;
	frames_since_travel.reset();
	// Under a TiltCard2D, `control` may be unrelated to the card.
	for (CanvasItem item = control && card->node.is_ancestor_of(control) ? control : Control();
	     item && item != card->node; item = get_parent_item(item)) {
		is_control_active = is_control_active || consumes_clicks(item, button);
	}
	is_click = !is_control_active;
	if (button == MouseButton::left) {
		card->interaction.is_pressed = is_click;
		services.registry.activate(*card);
	}
}

bool PressTracker::has_card_moved() const {
	constexpr float tolerance = 2;
	return card->is_visible && glm::distance(get_viewport_origin(*card), start_origin) > tolerance;
}

// A drag is a press whose pointer travels and whose card follows. Otherwise it is an imprecise click.
void PressTracker::move_pointer(vec2 point) {
	if (card == nullptr || glm::distance(point, start_point) <= drag_threshold) {
		return;
	}
	frames_since_travel = frames_since_travel.value_or(0);
	is_click = is_click && !has_card_moved();
}

void PressTracker::advance_time(double seconds) {
	if (card == nullptr) {
		return;
	}
	duration += seconds;
	if (frames_since_travel) {
		++*frames_since_travel;
		is_click = is_click && !has_card_moved();
	} else if (is_click && is_touch_press && duration >= long_touch_seconds &&
	           card->node.has_connections("secondary_pressed"_name)) {
		services.signals.queue_signal(card->node, "secondary_pressed"_name);
		reject_click();
	}
}

void PressTracker::reject_click() {
	is_click = false;
	if (card != nullptr && button == MouseButton::left) {
		card->interaction.is_pressed = false;
		services.registry.activate(*card);
	}
}

void PressTracker::end(const CardState* card_under_pointer) {
	if (card == nullptr) {
		return;
	}
	// Until a frame has passed, a card that is dragged in _process() has had no chance to follow.
	const bool is_drag = frames_since_travel && (*frames_since_travel == 0 || has_card_moved());
	if (is_click && !is_drag && card_under_pointer == card) {
		services.signals.queue_signal(card->node,
		                              button == MouseButton::left ? "pressed"_name : "secondary_pressed"_name);
	}
	reject_click();
	card = nullptr;
	is_control_active = false;
}

} // namespace tiltcard::input
