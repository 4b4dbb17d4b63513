#pragma once

#include "binding/connection.h"
#include "binding/instance.h"
#include "scene/finish_state.h"

namespace tiltcard {

class TiltFinish final : public binding::Extends<binding::Resource>, public scene::FinishState {
public:
	static constexpr binding::FixedString class_name{"TiltFinish"};

	explicit TiltFinish(binding::ObjectPointer self) : Extends(self) {
		set_component(static_cast<FinishState&>(*this));
	}
	static void bind();

	bool shows_property(const binding::StringName& name) const override;
	std::vector<binding::PropertyInfo> get_dynamic_properties() const override;
	bool set_dynamic(const binding::StringName& name, const binding::Variant& value) override;
	std::optional<binding::Variant> get_dynamic(const binding::StringName& name) const override;
	std::optional<binding::Variant> get_dynamic_default(const binding::StringName& name) const override;

private:
	void on_changed();
	void on_code_changed();
	void on_mask_mode_changed();
	void on_mask_texture_changed();
	void on_shader_changed();
	void set_parameter(const binding::StringName& name, const binding::Variant& value);
	binding::Variant get_parameter(const binding::StringName& name) const;
	bool accepts(const binding::StringName& name, const binding::Variant& value) const;
	std::vector<binding::PropertyInfo> list_uniforms() const;

	binding::Connection shader_connection;
	binding::Connection mask_connection;
};

class TiltFinishHandle : public binding::Resource {
public:
	static constexpr binding::FixedString class_name{"TiltFinish"};
	using Resource::Resource;
	static constexpr bool is_addon_class = true;
};

// The error is the message for an array that holds too many items, or one that is neither a TiltFinish nor null.
std::expected<scene::FinishList, std::string> parse_finishes(const binding::Array& array);

} // namespace tiltcard
