#pragma once

#include "binding/engine.h"

namespace tiltcard::input {

// Changes the transforms of Controls for a part of the engine's pick, with no signal and no notification.
// The caller must restore them before any user code can run, so the Controls cannot be freed in between.
class ControlDisplacements {
public:
	// `owner` is the node whose children are being picked. `offset` is in the pixels of the Control's parent.
	void shift_control(const binding::Node& owner, const binding::Control& control, vec2 offset);
	// Makes the engine's pick miss `control` and its descendants, which it would test at `point` of the parent.
	void exclude_control(const binding::Node& owner, const binding::Control& control, vec2 point);

	void restore_owned_by(const binding::Node& owner);
	void restore_all();
	bool empty() const { return records.empty(); }

private:
	struct Record {
		binding::Node owner;
		binding::Weak<binding::Control> control;
		std::optional<vec2> scale; // Set if the scale was changed, and not the position.
		vec2 position{};
		vec2 begin{};
		vec2 end{};
	};

	void restore_last();

	std::vector<Record> records;
};

// Rounds an offset to a fraction whose sums are exact in floats, so that a shift never resizes a Control.
vec2 quantize_offset(vec2 offset);

} // namespace tiltcard::input
