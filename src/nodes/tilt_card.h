#pragma once

#include "nodes/card_node.h"

namespace tiltcard {

class TiltCard final : public CardNode<binding::Container> {
public:
	static constexpr binding::FixedString class_name{"TiltCard"};

	using CardNode::CardNode;
	static void bind();

	void on_notification(int what) override;
	bool shows_property(const binding::StringName& name) const override;
	std::vector<binding::PropertyInfo> get_dynamic_properties() const override;

private:
	void read_content() override;
	void on_texture_changed() override;

	scene::CardTexture fit_side(Side side) const;
	binding::Ref<binding::StyleBox> find_focus_style() const;
	bool takes_point(vec2 point) const;
	void on_front_texture_changed();
	void lay_out_children() const;
	vec2 compute_minimum_size() const;
	binding::PackedStringArray get_warnings() const;

	binding::Ref<binding::Texture2D> texture;
	binding::Connection texture_connection;
	Expand expand_mode = Expand::keep_size;
	Stretch stretch_mode = Stretch::scale;
	bool flip_h = false;
	bool flip_v = false;
	bool had_texture = false; // On either side.
};

} // namespace tiltcard
