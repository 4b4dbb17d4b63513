#pragma once

#include "binding/engine.h"
#include "binding/errors.h"
#include "scene/card_state.h"

namespace tiltcard {

class TiltMotion final : public binding::Extends<binding::Resource>, public scene::MotionResource {
public:
	static constexpr binding::FixedString class_name{"TiltMotion"};

	explicit TiltMotion(binding::ObjectPointer self) : Extends(self) {
		set_component(static_cast<MotionResource&>(*this));
	}
	static void bind();

private:
	void on_changed();
};

// A handle to a TiltMotion, for use as the type of a property.
class TiltMotionHandle : public binding::Resource {
public:
	static constexpr binding::FixedString class_name{"TiltMotion"};
	using Resource::Resource;
	static constexpr bool is_addon_class = true;
};

} // namespace tiltcard
