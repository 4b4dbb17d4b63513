#pragma once

#include "binding/instance.h"
#include "scene/stage_state.h"

namespace tiltcard {

class TiltStage final : public binding::Extends<binding::Control> {
public:
	static constexpr binding::FixedString class_name{"TiltStage"};

	explicit TiltStage(binding::ObjectPointer self);
	~TiltStage() override;
	static void bind();

	void on_notification(int what) override;
	// ClassBuilder binds the members of this as properties.
	scene::StageState& get_state() { return stage; }

private:
	Rect get_table_rect() const;
	Pose get_table_pose() const;
	void update_camera();
	vec2 table_to_local(vec2 point) const;
	vec2 local_to_table(vec2 point) const;

	scene::StageState stage;
	binding::Connection viewport_connection;
};

} // namespace tiltcard
