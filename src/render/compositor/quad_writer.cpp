#include "render/compositor/quad_writer.h"

#include "core/edge_geometry.h"

#include <algorithm>

namespace tiltcard::render {

namespace {

// The glare is at full strength from this lean on, which is 30 degrees.
constexpr float full_glare_lean = 0.5F;

// Returns the map from the unit square to `rect`.
mat3 map_unit_square(const Rect& rect) {
	return Homography().from_unit_square(rect);
}

} // namespace

QuadWriter::QuadWriter(QuadList& list, const Pose& pose, const scene::CardAppearance& appearance, int flags,
                       const FinishStack* finishes, const ShadowMask* shadow_mask)
    : list(list), pose(pose), appearance(appearance), shadow_mask(shadow_mask), shared_flags(flags),
      highlight(0.5F + pose.lean() * highlight_travel) {
	if (finishes != nullptr) {
		finish_reach = finishes->get_reach() * pose.card().size.y;
		record_slot = list.set_record(
		    FinishRecord{.lean = pose.lean(),
		                 .camera_distance = pose.camera_distance(),
		                 .seed = appearance.seed,
		                 .size = pose.card().size,
		                 .loop_clock = static_cast<float>(std::fmod(appearance.clock, double{finish_loop_seconds})),
		                 .amounts = appearance.amounts,
		                 .clock = static_cast<float>(appearance.clock)});
	}
}

void QuadWriter::add_texture(const TextureRegion& region) {
	if (appearance.has_shadow_or_edge()) {
		add_shadow_and_edge(region, {}, true);
	}
	add_face(region, Layer(), true, {});
}

void QuadWriter::add_layers(const FaceRasterizer& face) {
	const FaceLayer* body = face.find_body_layer();
	if (body != nullptr && appearance.has_shadow_or_edge()) {
		const LayerKey& key = body->get_content().key;
		add_shadow_and_edge(
		    body->get_content_region(),
		    {.color = {1, 1, 1, 1 / body->get_baked_modulate().a}, .item = {.light_mask = face.get_light_mask()}},
		    body == face.get_layers().front().get() && body->get_baked_modulate() == Color::white() &&
		        ItemStyle{key.composite_mode, key.light_mask} == ItemStyle{.light_mask = face.get_light_mask()});
	}
	for (const auto& layer : face.get_layers()) {
		const LayerKey& key = layer->get_content().key;
		const Color baked = layer->get_baked_modulate();
		if (const TextureRegion region = layer->get_texture_region(); region.texture) {
			add_face(region, *key.plane, layer.get() == body,
			         {.flags = layer->is_sparse() ? Quad::sparse : 0,
			          .color = {1 / baked.r, 1 / baked.g, 1 / baked.b, 1 / baked.a},
			          .item = {key.composite_mode, key.light_mask}});
		}
	}
}

void QuadWriter::add_face(const TextureRegion& region, const Layer& layer, bool is_body, Style style) {
	// The highlights are white light on paint, so they would count twice on a layer that only adds or darkens.
	const BlendMode blend = style.item.composite_mode.blend;
	const float gain =
	    blend == BlendMode::mix || blend == BlendMode::premultiplied || is_body ? 1 / style.color.get_max_channel() : 0;
	const float glare = appearance.glare * std::min(glm::length(pose.lean()) / full_glare_lean, 1.0F);
	style.shading = {gain * glare, gain * appearance.specular, appearance.specular_power};
	style.flags |= is_body ? 0 : Quad::keeps_shape;
	style.margin = vec2(is_body ? finish_reach : 0);
	if (!layer.window.has_area()) {
		add(region.map_plane(pose.layer(layer.depth)), region, region.target, style);
		return;
	}
	// A layer behind a window is drawn in the plane of the face, offset by its parallax.
	TextureRegion seen = region;
	seen.target = pose.get_transform_to_face(pose.layer(layer.depth)) * region.target;
	add(pose.face(), seen, seen.target.intersection(layer.window), style);
}

[[gnu::flatten]] void QuadWriter::add(const Homography& plane, const TextureRegion& region, const Rect& visible_rect,
                                      const Style& style) {
	const Rect rect = plane.clip_to_near_plane(visible_rect);
	const mat3 homography = plane.from_unit_square(rect);
	if (is_shadow_pending && !(rect.has_area() && overlay_masked_shadow(homography))) [[unlikely]] {
		add_masked_shadow(region.texture, {.item = style.item});
	}
	if (!rect.has_area()) {
		// An empty quad keeps its slot, so that the draw commands do not change.
		list.add(Quad(), region.texture, style.color, style.item);
		return;
	}
	const Rect texels =
	    rect == region.target ? region.texels : rect.relative_to(region.target).mapped_into(region.texels);
	Rect on_card = rect;
	if (region.basis) [[unlikely]] {
		// The highlight keeps its centre and its size.
		const Affine to_region{*region.basis};
		const vec2 center = pose.card().position + highlight * pose.card().size;
		on_card = {center + (rect.position - to_region * center) / to_region.scale(), rect.size / to_region.scale()};
	}
	add_quad(homography, texels, on_card, style.margin / rect.size, region.texture, style);
}

void QuadWriter::add_quad(const mat3& homography, const Rect& texels, const Rect& on_card, vec2 margin,
                          binding::Rid texture, const Style& style) {
	const int shadow_flag = std::exchange(is_shadow_pending, false) ? Quad::masked_shadow : 0;
	Rect from_highlight = on_card.relative_to(pose.card());
	from_highlight.position -= highlight;
	list.add({.across = homography[0],
	          .margin_x = margin.x,
	          .down = homography[1],
	          .margin_y = margin.y,
	          .origin = homography[2],
	          .record_slot = static_cast<float>(record_slot),
	          .texels = texels,
	          .from_highlight = from_highlight,
	          .shading = style.shading,
	          .flags = static_cast<float>(shared_flags | style.flags | shadow_flag)},
	         texture, style.color, style.item);
	drawn_bounds = drawn_bounds.merged(Homography(homography).bounds(Rect{{}, vec2(1)}.grown(margin)).grown(1));
}

void QuadWriter::add_shadow_and_edge(const TextureRegion& body, const Style& base, bool can_overlay) {
	const bool has_edge = appearance.thickness > 0 && !pose.is_flat();
	is_shadow_pending = shadow_mask != nullptr && can_overlay && !has_edge;
	if (shadow_mask != nullptr && !is_shadow_pending) {
		add_masked_shadow(body.texture, base);
	} else if (shadow_mask == nullptr && appearance.shadow_enabled) {
		add_shadow(body, base);
	}
	if (has_edge) {
		add_edge(body, base);
	}
}

void QuadWriter::add_shadow(const TextureRegion& body, const Style& base) {
	const auto [plane, shape, blur] =
	    ShadowGeometry::create(pose, body.target, body.basis, appearance.shadow_offset, appearance.shadow_blur);
	add(plane, body, shape,
	    {.shading = {blur / shape.size, 0},
	     .flags = Quad::shadow | Quad::keeps_shape,
	     .color = appearance.shadow_color * base.color,
	     .margin = blur,
	     .item = base.item});
}

// The quad does not sample `batch_texture`, which only keeps it in the batch of the face.
void QuadWriter::add_masked_shadow(binding::Rid batch_texture, Style base) {
	const Homography& plane = shadow_mask->get_plane();
	const TextureRegion& whole = shadow_mask->get_region();
	const TextureRegion mask = whole.crop(plane.clip_to_near_plane(whole.target));
	write_shadow_record(map_unit_square(mask.texels), {});
	base.flags = Quad::shadow;
	is_shadow_pending = true;
	add_quad(plane.from_unit_square(mask.target), {{}, vec2(1)}, mask.target, {}, batch_texture, base);
}

bool QuadWriter::overlay_masked_shadow(const mat3& homography) {
	// The outermost texels of a mask are clear.
	const TextureRegion& whole = shadow_mask->get_region();
	const Rect texels = whole.texels.grown(-1);
	const mat3 shadow =
	    shadow_mask->get_plane().from_unit_square(texels.relative_to(whole.texels).mapped_into(whole.target));
	const std::optional<ShadowOverlay> overlay = ShadowOverlay::create(homography, shadow);
	if (overlay) {
		const vec4 margins = overlay->margins;
		write_shadow_record(map_unit_square(texels) * overlay->to_shadow, margins);
		drawn_bounds =
		    Homography(homography).bounds(Rect::between({-margins.x, -margins.y}, {1 + margins.z, 1 + margins.w}));
	}
	return overlay.has_value();
}

void QuadWriter::write_shadow_record(const mat3& to_texels, vec4 margins) {
	record_slot = list.set_record(ShadowRecord{vec4(to_texels[0], 0), vec4(to_texels[1], 0), vec4(to_texels[2], 0),
	                                           shadow_mask->get_region().texels, margins});
}

// What hangs over the card's own rectangle has no thickness.
void QuadWriter::add_edge(const TextureRegion& body, const Style& base) {
	constexpr float min_edge_width = 0.25F;
	const Homography underside = pose.get_slice(appearance.thickness);
	const Rect rim =
	    underside.clip_to_near_plane(pose.face().clip_to_near_plane(body.target.intersection(pose.card())));
	const vec2 center = pose.card().center();
	if (!rim.has_area() || glm::distance(underside.project(center), pose.face().project(center)) < min_edge_width) {
		list.add(Quad(), body.texture, appearance.edge_color * base.color, base.item);
		return;
	}
	const EdgeGeometry slab(pose.face().from_unit_square(rim), pose.get_depth_offset(appearance.thickness));
	add_quad(slab.side, body.crop(rim).texels, rim, slab.margin, body.texture,
	         {.shading = slab.eye,
	          .flags = Quad::edge | Quad::keeps_shape,
	          .color = appearance.edge_color * base.color,
	          .item = base.item});
}

} // namespace tiltcard::render
