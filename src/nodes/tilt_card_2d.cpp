#include "nodes/tilt_card_2d.h"

#include "render/invalidation/node_extent.h"
#include "server/card_server.h"

namespace tiltcard {

using namespace binding;

void TiltCard2D::bind() {
	ClassBuilder<TiltCard2D> builder;
	bind_card(builder);
	builder.property<&TiltCard2D::is_focused, &TiltCard2D::set_focused>("focused", {}, 0);
}

void TiltCard2D::set_focused(bool focused) {
	card.is_focus_forced = focused;
	activate();
}

// Where a Sprite2D puts a frame of this size.
Rect TiltCard2D::get_frame_rect(vec2 size) const {
	const vec2 corner = get_offset() - (is_centered() ? size / 2.0F : vec2(0));
	const bool snaps = is_inside_tree() && get_viewport().is_snap_2d_transforms_to_pixel_enabled();
	return {snaps ? glm::floor(corner + 0.5F) : corner, size};
}

void TiltCard2D::read_content() {
	const vec2 back_size = back_texture ? back_texture->get_size() : vec2(0);
	const Rect back_rect = back_texture ? get_frame_rect(back_size) : Rect();
	card.textures = {read_front(), {.texture = back_texture, .placement = {back_rect, {{}, back_size}}}};
	card.is_sized_by_children = !card.textures.front().texture;
	if (card.is_sized_by_children) {
		fit_rect_to_children();
	} else {
		set_card_rect(card.textures.front().placement.target);
	}
}

scene::CardTexture TiltCard2D::read_front() const {
	const Ref<Texture2D> sheet = get_texture();
	if (!sheet) {
		return {};
	}
	const Rect region = is_region_enabled() ? get_region_rect() : Rect{{}, sheet->get_size()};
	const vec2 size = region.size / vec2(get_hframes(), get_vframes());
	return {.texture = sheet,
	        .placement = {get_frame_rect(size),
	                      {region.position + vec2(get_frame_coords()) * size, size},
	                      {is_flipped_h(), is_flipped_v()}},
	        .clips_filter = is_region_enabled() && is_region_filter_clip_enabled()};
}

} // namespace tiltcard
