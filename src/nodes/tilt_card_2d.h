#pragma once

#include "nodes/card_node.h"

namespace tiltcard {

class TiltCard2D final : public CardNode<binding::Sprite2D> {
public:
	static constexpr binding::FixedString class_name{"TiltCard2D"};

	using CardNode::CardNode;
	static void bind();

private:
	void read_content() override;
	void on_texture_changed() override { queue_redraw(); }

	scene::CardTexture read_front() const;
	Rect get_frame_rect(vec2 size) const;
	bool is_focused() const { return card.is_focus_forced; }
	void set_focused(bool focused);
};

} // namespace tiltcard
