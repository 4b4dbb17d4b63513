#include "render/compositor/cached_texture.h"

#include "render/raster/face_bounds.h"
#include "scene/card_geometry.h"

namespace tiltcard::render {

using namespace binding;
using namespace scene;

namespace {

// Texels to a pixel. The card shader takes one tap up to the first, and the second makes up for filtering twice.
constexpr float max_single_tap_density = 1.5F;
constexpr float reduced_density = 1.2F;
// So few larger cards fit on a screen that batching them is not worth their memory.
constexpr int max_side_length = 1024;

vec2 get_density(vec2 texel_size, const Rect& target, const Affine& to_screen) {
	return glm::abs(texel_size) / (target.size * to_screen.scale());
}

} // namespace

bool CachedTexture::is_oversized(const TextureRegion& region, int quad_flags, const Affine& to_screen) {
	return (quad_flags & Quad::pixelated) == 0 &&
	       get_max_component(get_density(region.texels.size, region.target, to_screen)) > max_single_tap_density;
}

CachedTexture::Layout CachedTexture::choose_layout(const RasterContext& frame) const {
	if (frame.is_optional) {
		return Layout::native;
	}
	if (is_oversized(source.region, source.quad_flags, frame.get_face_to_screen())) {
		const bool is_flat = frame.node_to_screen.is_axis_aligned() ? get_rendered_pose(frame.card).is_flat()
		                                                            : can_rotate_region(frame.card);
		return is_flat ? Layout::pixel_grid : Layout::reduced;
	}
	return Layout::copy;
}

std::optional<TexelGrid> CachedTexture::choose_grid(const RasterContext& frame, Layout new_layout) const {
	const Rect& target = source.region.target;
	const TexelGrid* current = region && layout == new_layout ? &region->get_content().grid : nullptr;
	if (new_layout == Layout::copy) {
		const ivec2 size(glm::min(glm::abs(source.region.texels.size), vec2(max_side_length)));
		return current != nullptr ? std::nullopt : std::optional(TexelGrid::create_unit(size, ivec2(1)));
	}
	if (new_layout == Layout::reduced) {
		const Affine to_screen = frame.get_face_to_screen();
		const vec2 required = glm::min(reduced_density * target.size * to_screen.scale(),
		                               glm::min(glm::abs(source.region.texels.size), vec2(max_side_length)));
		const vec2 ratio = current != nullptr ? vec2(current->size - 2) / glm::ceil(required) : vec2(0);
		const bool is_reusable = std::min(ratio.x, ratio.y) * reduced_density >= 1 &&
		                         get_max_component(ratio) * reduced_density <= max_single_tap_density;
		return is_reusable ? std::nullopt : std::optional(TexelGrid::create_unit(ivec2(glm::ceil(required)), ivec2(1)));
	}
	if (current != nullptr && !frame.has_moved) {
		return std::nullopt;
	}
	const Affine to_screen = get_exact_screen_transform(frame.card, frame.atlas);
	const std::optional<mat2> basis = TexelGrid::choose_basis(to_screen);
	const TexelGrid requested =
	    TexelGrid::create_covering(Affine::from_basis(basis) * target, to_screen, 1, max_side_length, basis);
	return current != nullptr && current->matches(requested) ? std::nullopt : std::optional(requested);
}

RegionContent CachedTexture::create_content(const TexelGrid& grid, ViewportAtlas& atlas, ShaderLibrary& shaders) const {
	RegionContent content{.atlas = &atlas, .tracked_texture = source.texture.texture, .grid = grid};
	if (layout == Layout::native) {
		content.filter = source.filter;
		content.drawing = NativeDrawing{source.texture, source.repeat};
		return content;
	}
	const Rect target = is_on_pixel_grid() ? source.region.target : grid.get_covered_rect().grown(-1);
	content.filter = get_quad_filter(source.quad_flags);
	content.drawing =
	    QuadDrawing{.quad = {.across = {target.size.x, 0, 0},
	                         .down = {0, target.size.y, 0},
	                         .origin = {target.position, 1},
	                         .texels = source.region.texels,
	                         .flags = static_cast<float>(source.quad_flags)},
	                .texture = source.region.texture,
	                .material = shaders.get_plain_material(
	                    {.linear_light = atlas.get_settings().blends_in_linear_light(),
	                     .pass = layout == Layout::reduced ? ShaderPass::prefilters : ShaderPass::composites})};
	return content;
}

CacheResult CachedTexture::update(RasterContext frame, RenderContext& context) {
	frame.magnification = get_pose_magnification(frame.card);
	frame.has_moved = std::exchange(last_to_screen, frame.node_to_screen) != frame.node_to_screen && region;
	const Usage usage{frame.magnification.basis[0].x, get_rendered_pose(frame.card).is_flat(),
	                  can_rotate_region(frame.card), frame.is_optional};
	const bool is_current = std::exchange(last_usage, usage) == usage && region && !frame.has_moved;
	const Layout new_layout = is_current ? layout : choose_layout(frame);
	if (const std::optional<TexelGrid> grid = is_current ? std::nullopt : choose_grid(frame, new_layout)) {
		// A grid that has reached the limit is coarser than was asked for.
		if (get_max_component(grid->size) >= max_side_length - 3) {
			return CacheResult::refused;
		}
		layout = new_layout;
		region = context.shared_regions.get_region(create_content(*grid, frame.atlas, context.shaders));
		region_revision = 0;
	}
	// Each of these would be resampled twice.
	const Rect& texels = source.region.texels;
	const bool is_inexact =
	    is_copy() ? texels.position != glm::floor(texels.position) || texels.size != glm::floor(texels.size)
	              : is_on_pixel_grid() && frame.is_between_pixels();
	if (!region || !region->is_exact() || is_inexact) {
		return CacheResult::refused;
	}
	if (const std::uint32_t revision = region->update(false); std::exchange(region_revision, revision) == revision) {
		return CacheResult::reused;
	}
	cached_region = region->get_texture_region();
	if (!is_on_pixel_grid()) {
		cached_region.target = source.region.target;
		cached_region.texels = cached_region.texels.grown(-1);
	}
	return region->is_exact() ? CacheResult::redrawn : CacheResult::refused;
}

} // namespace tiltcard::render
