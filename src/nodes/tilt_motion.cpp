#include "nodes/tilt_motion.h"

#include "binding/class_builder.h"
#include "server/card_server.h"

namespace tiltcard {

using namespace binding;
using namespace server;

namespace {

void set_reduced_motion(int mode) {
	if (validate_range(Object(), "the reduced motion mode", static_cast<double>(mode), {0, 2})) {
		CardServer::get().get_reduced_motion().set_mode(static_cast<ReducedMotion::Mode>(mode));
	}
}

int get_reduced_motion() {
	return static_cast<int>(CardServer::get().get_reduced_motion().get_mode());
}

bool is_motion_reduced() {
	return CardServer::get().get_reduced_motion().is_active();
}

void level_sensors() {
	CardServer::get().get_input_devices().level_sensors();
}

} // namespace

void TiltMotion::bind() {
	ClassBuilder<TiltMotion> builder;
	constexpr auto on_changed = &TiltMotion::on_changed;
	builder.field<&MotionSettings::response_time, on_changed>(
	    "response_time", InspectorHint::range("0.05,1.5,0.01,or_greater,suffix:s"), {0.01, 60});
	builder.field<&MotionSettings::bounce, on_changed>("bounce", InspectorHint::range("0,0.9,0.01"), {0, 0.9});
	builder.group("Hover", "hover_");
	builder.field<&MotionSettings::hover_lift, on_changed>(
	    "hover_lift", InspectorHint::range("0,100,0.1,or_greater,suffix:px"), {0, 10000});
	builder.field<&MotionSettings::hover_reference_height, on_changed>(
	    "hover_reference_height", InspectorHint::range("0,1000,1,or_greater,suffix:px"), {0, 1e5});
	builder.field<&MotionSettings::hover_scale, on_changed>("hover_scale",
	                                                        InspectorHint::range("0.5,2,0.001,or_greater"), {0.1, 10});
	builder.group("Press", "press_");
	builder.field<&MotionSettings::press_dip, on_changed>("press_dip", InspectorHint::range("0,0.5,0.001"), {0, 0.5});
	builder.group("Sway", "sway_");
	builder.field<&MotionSettings::sway_degrees, on_changed>("sway_degrees", InspectorHint::range("0,45,0.1,degrees"),
	                                                         {0, 90});
	builder.field<&MotionSettings::sway_period, on_changed>(
	    "sway_period", InspectorHint::range("0.5,12,0.01,or_greater,suffix:s"), {0.05, 3600});
	builder.group("Drag", "drag_");
	builder.field<&MotionSettings::drag_lean, on_changed>("drag_lean", InspectorHint::range("0,40,0.1,degrees"),
	                                                      {0, 40});
	builder.field<&MotionSettings::drag_roll, on_changed>("drag_roll", InspectorHint::range("0,40,0.1,degrees"),
	                                                      {0, 40});
	builder.group("Flip", "flip_");
	builder.field<&MotionSettings::flip_time, on_changed>(
	    "flip_time", InspectorHint::range("0,2,0.01,or_greater,suffix:s"), {0, 60});
	builder.field<&MotionSettings::flip_lift, on_changed>("flip_lift", InspectorHint::range("0,1,0.01"), {0, 1});

	builder.enumeration({"ReducedMotion", {"REDUCED_MOTION_SYSTEM", "REDUCED_MOTION_OFF", "REDUCED_MOTION_ON"}, ""});
	builder.method<set_reduced_motion>("set_reduced_motion", {"mode"});
	builder.method<get_reduced_motion>("get_reduced_motion");
	builder.method<is_motion_reduced>("is_motion_reduced");
	builder.method<level_sensors>("level_sensors");
}

void TiltMotion::on_changed() {
	++revision;
	emit_changed();
}

} // namespace tiltcard
