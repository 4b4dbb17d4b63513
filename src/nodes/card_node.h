#pragma once

#include "binding/class_builder.h"
#include "nodes/card_facade.h"
#include "nodes/finish_amount_properties.h"

namespace tiltcard {

// Combines CardFacade with one of the engine's node classes.
template <class EngineBase> class CardNode : public binding::Extends<EngineBase>, public CardFacade {
public:
	explicit CardNode(binding::ObjectPointer self)
	    : binding::Extends<EngineBase>(self), CardFacade(binding::CanvasItem(self)) {
		this->set_component(get_state());
	}

	void on_notification(int what) override { handle_notification(what); }
	bool shows_property(const binding::StringName& name) const override { return is_card_property_shown(name); }
	std::vector<binding::PropertyInfo> get_dynamic_properties() const override {
		return list_amount_properties(card.finishes.size());
	}

	bool set_dynamic(const binding::StringName& name, const binding::Variant& value) override {
		const std::optional<int> index = parse_amount_index(name);
		if (index && !value.holds<float>()) {
			report_error(card.node,
			             name.utf8() + " cannot be " + describe_value(value) + ": it must be a number from 0 to 1.");
		} else if (index) {
			set_finish_amount(*index, value.as<float>());
		}
		return index.has_value();
	}
	std::optional<binding::Variant> get_dynamic(const binding::StringName& name) const override {
		return parse_amount_index(name).transform(
		    [this](int index) { return binding::Variant(card.amounts.at(index)); });
	}
	std::optional<binding::Variant> get_dynamic_default(const binding::StringName& name) const override {
		return parse_amount_index(name).transform([](int /*index*/) { return binding::Variant(1.0); });
	}
};

template <class Node> void bind_card_pose(binding::ClassBuilder<Node>& builder) {
	using binding::Enumeration;
	using binding::InspectorHint;
	constexpr auto on_pose_changed = &CardFacade::invalidate<Dirty::pose>;
	builder.template field<&CardFacade::back_texture, &CardFacade::on_back_texture_changed>("back_texture");
	builder.group("Pose");
	builder.template field<&scene::CardState::tilt_degrees, on_pose_changed>(
	    "tilt_degrees", InspectorHint::range("-180,180,0.1,or_less,or_greater,degrees"));
	builder.template field<&scene::CardState::elevation, on_pose_changed>(
	    "elevation", InspectorHint::range("-50,200,0.1,or_less,or_greater,suffix:px"), {-1e5, 1e5});
	builder.template field<&scene::CardState::camera_distance, on_pose_changed>(
	    "camera_distance", InspectorHint::range("0.3,10,0.01,or_greater"), camera_distance_range);
	builder.template property<&CardFacade::is_face_up, &CardFacade::set_face_up>("face_up");
	builder.template field<&scene::CardState::flip_axis, on_pose_changed>(
	    "flip_axis", Enumeration{"FlipAxis", {"FLIP_AXIS_VERTICAL", "FLIP_AXIS_HORIZONTAL"}, "Vertical,Horizontal"});
}

template <class Node> void bind_card_input(binding::ClassBuilder<Node>& builder) {
	using binding::Enumeration;
	constexpr auto on_input_changed = &CardFacade::on_input_setting_changed;
	builder.group("Handling");
	builder.template field<&scene::CardState::interactive, &CardFacade::on_interactive_changed>("interactive");
	builder.template field<&scene::CardState::max_tilt, on_input_changed>(
	    "max_tilt", binding::InspectorHint::range("0,80,0.1,degrees"), {0, 89});
	builder.template field<&scene::CardState::lean, on_input_changed>(
	    "lean", Enumeration{"Lean", {"LEAN_TOWARD", "LEAN_AWAY"}, "Toward,Away"});
	builder.template field<&scene::CardState::pointer_range, on_input_changed>(
	    "pointer_range", Enumeration{"PointerRange", {"POINTER_RANGE_CARD", "POINTER_RANGE_WINDOW"}, "Card,Window"});
	builder.template field<&scene::CardState::sensor, on_input_changed>(
	    "sensor", Enumeration{"Sensor", {"SENSOR_OFF", "SENSOR_GRAVITY", "SENSOR_GYROSCOPE"}, "Off,Gravity,Gyroscope"});
	builder.template field<&CardFacade::motion, &CardFacade::on_motion_changed>("motion");
	builder.template field<&scene::CardState::ignore_time_scale, on_input_changed>("ignore_time_scale");
}

template <class Node> void bind_card_appearance(binding::ClassBuilder<Node>& builder) {
	using binding::Enumeration;
	using binding::InspectorHint;
	constexpr auto on_pose_changed = &CardFacade::invalidate<Dirty::pose>;
	builder.group("Light");
	builder.template field<&scene::CardState::glare, on_pose_changed>("glare", InspectorHint::range("0,1,0.01"),
	                                                                  {0, 10});
	builder.template field<&scene::CardState::specular, &CardFacade::invalidate<Dirty::commands>>(
	    "specular", InspectorHint::range("0,1,0.01"), {0, 10});
	builder.template field<&scene::CardState::specular_power, on_pose_changed>(
	    "specular_power", InspectorHint::range("1,64,0.1,or_greater"), {0.01, 1000});
	builder.group("Shadow", "shadow_");
	builder.template field<&scene::CardState::shadow_enabled, &CardFacade::on_shadow_toggled>("shadow_enabled");
	builder.template field<&scene::CardState::shadow_color, on_pose_changed>("shadow_color");
	builder.template field<&scene::CardState::shadow_offset, on_pose_changed>("shadow_offset",
	                                                                          InspectorHint::unit("px"), {-1e4, 1e4});
	builder.template field<&scene::CardState::shadow_blur, on_pose_changed>(
	    "shadow_blur", InspectorHint::range("0,60,0.1,or_greater,suffix:px"), {0, 1000});
	builder.group("Edge");
	builder.template field<&scene::CardState::thickness, &CardFacade::invalidate<Dirty::commands>>(
	    "thickness", InspectorHint::range("0,20,0.1,or_greater,suffix:px"), {0, 1000});
	builder.template field<&scene::CardState::edge_color, on_pose_changed>("edge_color");
	builder.group("Face");
	builder.template field<&scene::CardState::face_update, &CardFacade::invalidate<Dirty::children>>(
	    "face_update", Enumeration{"FaceUpdate",
	                               {"FACE_UPDATE_AUTO", "FACE_UPDATE_ALWAYS", "FACE_UPDATE_MANUAL"},
	                               "Auto,Always,Manual"});
	builder.template field<&scene::CardState::face_margin, &CardFacade::invalidate<Dirty::children>>(
	    "face_margin", InspectorHint::range("0,200,1,or_greater,suffix:px"), {0, 1e4});
	builder.group("Finish");
	builder.template property<&CardFacade::get_finishes, &CardFacade::set_finishes>(
	    "finishes", InspectorHint::resource_array("TiltFinish"));
	builder.template property<&CardFacade::get_finish_seed, &CardFacade::set_finish_seed>("finish_seed");
}

// Binds the members that both card classes have.
template <class Node> void bind_card(binding::ClassBuilder<Node>& builder) {
	bind_card_pose(builder);
	bind_card_input(builder);
	bind_card_appearance(builder);
	builder.template method<&CardFacade::get_current_tilt>("get_current_tilt");
	builder.template method<&CardFacade::flip>("flip");
	builder.template method<&CardFacade::flip_to>("flip_to", {"face_up"});
	builder.template method<&CardFacade::is_flipping>("is_flipping");
	builder.template method<&CardFacade::is_hovered>("is_hovered");
	builder.template method<&CardFacade::punch>("punch", {"strength", "direction"}, {1.0, vec2(0)});
	builder.template method<&CardFacade::invalidate<Dirty::children>>("refresh_face");
	builder.template method<&CardFacade::face_to_local>("face_to_local", {"point"});
	builder.template method<&CardFacade::local_to_face>("local_to_face", {"point"});
	builder.template method<&CardFacade::hit_test>("hit_test", {"point"});
	builder.template method<&CardFacade::get_finish_amount>("get_finish_amount", {"index"});
	builder.template method<&CardFacade::set_finish_amount>("set_finish_amount", {"index", "amount"});
	for (const char* signal : {"hover_started", "hover_ended", "pressed", "secondary_pressed", "flipped"}) {
		builder.signal(signal);
	}
}

} // namespace tiltcard
