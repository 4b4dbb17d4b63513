#pragma once

#include "binding/engine.h"
#include "binding/instance.h"
#include "core/layer.h"

namespace tiltcard {

class TiltLayer final : public binding::Extends<binding::Control>, public Layer {
public:
	static constexpr binding::FixedString class_name{"TiltLayer"};

	explicit TiltLayer(binding::ObjectPointer self);
	static void bind();

private:
	void on_changed();
	binding::PackedStringArray get_warnings() const;

	// As of the last on_changed().
	Layer previous_state;
};

} // namespace tiltcard
