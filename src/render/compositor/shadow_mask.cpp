#include "render/compositor/shadow_mask.h"

#include "scene/card_geometry.h"

#include <glm/exponential.hpp>

namespace tiltcard::render {

using namespace binding;
using namespace scene;

namespace {

// With this many texels to the blur's radius, bilinear filtering errs by under one level of 255.
constexpr int texels_per_blur = 5;
constexpr float max_mask_length = 512;
// A sharper shadow would need a mask that is finer than the screen.
constexpr float min_blur_on_screen = 2;

} // namespace

// A tilt changes the blur in every frame, so a moving card keeps its mask while that is close. Any other card has
// the nearest of fixed steps, so that its picture does not depend on its history.
vec2 ShadowMask::choose_blur(const CardState& card, bool& needs_another_frame) {
	constexpr float max_ratio = 1.3F;
	constexpr float steps_per_octave = 12;
	const auto round_to_step = [](vec2 blur) {
		return glm::exp2(glm::round(steps_per_octave * glm::log2(blur)) / steps_per_octave);
	};
	if (region && remaining_settle_frames > 0 && !card.uses_bicubic_filter && !get_rendered_pose(card).is_flat()) {
		// The second is nearer to the middle of a swing, so that the mask is not drawn again at each end of it.
		for (const vec2 blur : {parameters.blur, round_to_step(glm::sqrt(parameters.blur * geometry.blur))}) {
			if (std::max(get_max_component(geometry.blur / blur), get_max_component(blur / geometry.blur)) <
			    max_ratio) {
				needs_another_frame = true;
				return blur;
			}
		}
	}
	remaining_settle_frames = 0;
	return round_to_step(geometry.blur);
}

std::shared_ptr<SharedRegion> ShadowMask::find_region(const Source& source, ViewportAtlas& atlas,
                                                      RenderContext& context) const {
	const vec2 relative_blur = parameters.blur / parameters.shape.target.size;
	const vec2 size = glm::ceil(float{texels_per_blur} / relative_blur);
	if (!(get_max_component(size) <= max_mask_length)) {
		return nullptr;
	}
	const ShaderFeatures features{.linear_light = atlas.get_settings().blends_in_linear_light(),
	                              .extras = true,
	                              .regions = !source.texture,
	                              .pass = ShaderPass::writes_shadow_mask};
	const Quad quad{.across = {size.x, 0, 0},
	                .margin_x = relative_blur.x,
	                .down = {0, size.y, 0},
	                .margin_y = relative_blur.y,
	                .texels = parameters.shape.texels,
	                .shading = {relative_blur, 0},
	                .flags = Quad::shadow};
	return context.shared_regions.get_region(
	    {.atlas = &atlas,
	     .tracked_texture = source.texture,
	     .is_shadow_mask = true,
	     .grid = TexelGrid::create_unit(ivec2(size), ivec2(glm::round(relative_blur * size)) + 1),
	     .filter = TextureFilter::linear,
	     .drawing = QuadDrawing{quad, parameters.shape.texture, context.shaders.get_plain_material(features),
	                            parameters.color}});
}

CacheResult ShadowMask::update(const Source& source, const RasterContext& frame, RenderContext& context) {
	constexpr int settle_frame_count = 3;
	const CardState& card = frame.card;
	const bool has_changed = card.dirty.has_any(Dirty::pose) || body != source.region;
	if (has_changed) {
		body = source.region;
		geometry = ShadowGeometry::create(get_rendered_pose(card), body.target, body.basis, card.shadow_offset,
		                                  card.shadow_blur);
	}
	const vec2 blur_on_screen = geometry.blur * (body.basis ? vec2(1) : frame.node_to_screen.scale());
	if (!(std::min(blur_on_screen.x, blur_on_screen.y) >= min_blur_on_screen) || !geometry.shape.has_area()) {
		region.reset();
		return CacheResult::refused;
	}
	if (has_changed || remaining_settle_frames > 0 || !region) {
		remaining_settle_frames = has_changed ? settle_frame_count : std::max(remaining_settle_frames - 1, 0);
		const Parameters requested{body.crop(geometry.shape), choose_blur(card, context.needs_another_frame),
		                           card.shadow_color};
		if (std::exchange(parameters, requested) != requested || !region) {
			region = find_region(source, frame.atlas, context);
			region_revision = 0;
		}
	}
	if (!region || !region->is_exact()) {
		return CacheResult::refused;
	}
	const std::uint32_t revision = region->update(source.has_changed);
	if (std::exchange(region_revision, revision) == revision) {
		return CacheResult::reused;
	}
	mask_region = region->get_texture_region();
	const Quad& quad = std::get<QuadDrawing>(region->get_content().drawing).quad;
	mask_region.target =
	    mask_region.target.relative_to({{}, {quad.across.x, quad.down.y}}).mapped_into(parameters.shape.target);
	return region->is_exact() ? CacheResult::redrawn : CacheResult::refused;
}

Rid ShadowMask::get_material(ShaderFeatures features, ShaderLibrary& shaders) {
	material = shaders.get_shadow_mask_material(features, mask_region.texture);
	return material->rid;
}

} // namespace tiltcard::render
