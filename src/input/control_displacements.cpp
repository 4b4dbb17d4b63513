#include "input/control_displacements.h"

#include "input/control_search.h"

namespace tiltcard::input {

using namespace binding;

namespace {

constexpr float max_offset = 32768;

template <class Change> void change_silently(const Control& control, const Change& change) {
	const bool was_blocking = control.is_blocking_signals();
	const bool was_notifying = control.is_local_transform_notification_enabled();
	control.set_block_signals(true);
	control.set_notify_local_transform(false);
	change();
	control.set_notify_local_transform(was_notifying);
	control.set_block_signals(was_blocking);
}

} // namespace

vec2 quantize_offset(vec2 offset) {
	constexpr float steps_per_pixel = 64;
	return glm::round(glm::clamp(offset, -max_offset, max_offset) * steps_per_pixel) / steps_per_pixel;
}

void ControlDisplacements::shift_control(const Node& owner, const Control& control, vec2 offset) {
	const Record& record = records.emplace_back(owner, control, std::nullopt, control.get_position(),
	                                            control.get_begin(), control.get_end());
	change_silently(control, [&] { control.set_position(record.position + offset, false); });
}

void ControlDisplacements::exclude_control(const Node& owner, const Control& control, vec2 point) {
	// The engine skips a subtree whose determinant is zero, and so runs none of its scripts. It replaces a scale of
	// zero, but this one underflows. A new scale also redraws the Control, so it is used only where scripts exist.
	if (has_scripted_pick(control)) {
		constexpr vec2 degenerate_scale(1e-30F);
		records.emplace_back(owner, control, control.get_scale());
		change_silently(control, [&] { control.set_scale(degenerate_scale); });
		return;
	}
	// The shortest offset that suffices, since precision falls with distance.
	int distance = 0;
	while (distance < static_cast<int>(max_offset) && may_be_hit(control, point - vec2(0, distance))) {
		distance = std::max(2 * distance, 256);
	}
	if (distance > 0) {
		shift_control(owner, control, vec2(0, distance));
	}
}

void ControlDisplacements::restore_last() {
	const Record record = records.back();
	records.pop_back();
	const Control control = record.control.get();
	if (!control) {
		return;
	}
	change_silently(control, [&] {
		if (record.scale) {
			control.set_scale(*record.scale);
			return;
		}
		control.set_position(record.position, false);
		// Setting a position rewrites the offsets of a Control that its minimum size has stretched.
		control.set_begin(record.begin);
		control.set_end(record.end);
	});
}

void ControlDisplacements::restore_owned_by(const Node& owner) {
	while (!records.empty() && records.back().owner == owner) {
		restore_last();
	}
}

void ControlDisplacements::restore_all() {
	while (!records.empty()) {
		restore_last();
	}
}

} // namespace tiltcard::input
