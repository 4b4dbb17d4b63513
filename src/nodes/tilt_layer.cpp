#include "nodes/tilt_layer.h"

#include "binding/class_builder.h"
#include "nodes/card_facade.h"

namespace tiltcard {

using namespace binding;

TiltLayer::TiltLayer(ObjectPointer self) : Extends(self) {
	// It fills the card, and must not take the clicks of what is under it.
	set_mouse_filter(MouseFilter::ignore);
	set_component(static_cast<Layer&>(*this));
}

void TiltLayer::bind() {
	ClassBuilder<TiltLayer> builder;
	constexpr auto on_changed = &TiltLayer::on_changed;
	builder.field<&Layer::depth, on_changed>("depth", InspectorHint::range("-200,200,0.1,or_less,or_greater,suffix:px"),
	                                         {-10000, 10000});
	builder.field<&Layer::side, on_changed>(
	    "side", Enumeration{"CardSide", {"CARD_SIDE_FRONT", "CARD_SIDE_BACK"}, "Front,Back"});
	builder.field<&Layer::window, on_changed>("window", InspectorHint::unit("px"));
	builder.override_method<&TiltLayer::get_warnings>("_get_configuration_warnings"_name);
}

void TiltLayer::on_changed() {
	const Layer before = std::exchange(previous_state, *this);
	auto* card = scene::get_card(get_parent());
	if (card == nullptr) {
		return;
	}
	// An animated depth only moves a quad.
	if (before.side == side && before.is_coplanar() == is_coplanar() && before.window.has_area() == window.has_area()) {
		invalidate_card(*card, Dirty::pose);
	} else {
		card->cached_child_summary.reset();
		invalidate_card(*card, Dirty::children);
	}
}

PackedStringArray TiltLayer::get_warnings() const {
	if (scene::get_card(get_parent()) != nullptr) {
		return {};
	}
	return PackedStringArray({"A TiltLayer floats only as a direct child of a TiltCard or TiltCard2D. Move it there."});
}

} // namespace tiltcard
