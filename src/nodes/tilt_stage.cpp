#include "nodes/tilt_stage.h"

#include "binding/class_builder.h"
#include "nodes/card_facade.h"
#include "server/card_server.h"

namespace tiltcard {

using namespace binding;
using scene::StageState;

TiltStage::TiltStage(ObjectPointer self) : Extends(self), stage(CanvasItem(self)) {
	set_component(stage);
	set_mouse_filter(MouseFilter::ignore);
}

// It still has cards only when the library is being reloaded.
TiltStage::~TiltStage() {
	while (!stage.entries.empty()) {
		server::CardServer::get().detach_card(server::CardRecord::from_state(stage.entries.back()->card));
	}
}

void TiltStage::bind() {
	ClassBuilder<TiltStage> builder;
	constexpr auto on_changed = &TiltStage::update_camera;
	builder.field<&StageState::tilt_degrees, on_changed>("tilt_degrees", InspectorHint::range("-80,80,0.1,degrees"),
	                                                     {-80, 80});
	builder.field<&StageState::camera_distance, on_changed>(
	    "camera_distance", InspectorHint::range("0.3,10,0.01,or_greater"), camera_distance_range);
	builder.method<&TiltStage::table_to_local>("table_to_local", {"point"});
	builder.method<&TiltStage::local_to_table>("local_to_table", {"point"});
}

void TiltStage::on_notification(int what) {
	if (what == notification::enter_tree || what == notification::extension_reloaded) {
		viewport_connection = is_inside_tree() ? Connection(get_viewport(), "size_changed"_name,
		                                                    [this](const Variant&) { update_camera(); })
		                                       : Connection();
		update_camera();
	} else if (what == notification::resized) {
		update_camera();
	}
}

// A stage with no size covers as much as its viewport does.
Rect TiltStage::get_table_rect() const {
	const Rect rect = get_local_rect(*this);
	return rect.has_area() || !is_inside_tree() ? rect : Rect{{}, get_viewport().get_visible_rect().size};
}

Pose TiltStage::get_table_pose() const {
	return {get_table_rect(), {.tilt_degrees = stage.tilt_degrees}, stage.camera_distance};
}

void TiltStage::update_camera() {
	stage.camera = get_table_rect().has_area() ? std::optional(get_table_pose().to_camera()) : std::nullopt;
	++stage.revision;
	if (!stage.entries.empty()) {
		server::CardServer::get().get_render_system().request_frame();
	}
}

vec2 TiltStage::table_to_local(vec2 point) const {
	const bool is_valid = validate_range(*this, "point", point, {}) && get_table_rect().has_area();
	return is_valid ? get_table_pose().face().project(point) : point;
}

vec2 TiltStage::local_to_table(vec2 point) const {
	const bool is_valid = validate_range(*this, "point", point, {}) && get_table_rect().has_area();
	return is_valid ? get_table_pose().face().unproject_clamped(point) : point;
}

} // namespace tiltcard
