#include "render/raster/face_layer.h"

#include "render/raster/face_bounds.h"
#include "scene/canvas_items.h"
#include "scene/card_geometry.h"

namespace tiltcard::render {

using namespace binding;
using namespace scene;

namespace {

Affine get_exact_face_to_screen(const RasterContext& context) {
	return get_exact_screen_transform(context.card, context.atlas) * context.magnification;
}

// The result is opaque.
Color clamp_rgb(const Color& color, float min_channel) {
	const vec4 channels = glm::clamp(color.channels(), min_channel, 1.0F);
	return {channels.x, channels.y, channels.z, 1};
}

} // namespace

void FaceLayer::set_content(const LayerContent& new_content, bool has_changed) {
	content = new_content;
	is_stale = is_stale || has_changed;
	region.set_white_background(content.key.composite_mode.is_darkening() ? services.shaders.get_clear_material()
	                                                                      : Rid());
}

void FaceLayer::set_root(const CardTexture& texture, const InheritedDrawState& state) {
	const RenderingServer& server = get_rendering_server();
	const Rid root = get_root_item();
	server.canvas_item_clear(root);
	texture.draw(root);
	server.canvas_item_set_self_modulate(root, state.self_modulate);
	server.canvas_item_set_light_mask(root, state.light_mask);
	server.canvas_item_set_clip(root, state.clip.has_value());
	server.canvas_item_set_custom_rect(root, state.clip.has_value(), state.clip.value_or(Rect()));
	root_mask.apply(root, state.clip_children, state.material, services.shaders);
	server.canvas_item_set_default_texture_filter(root, to_server_enum(state.filter));
	server.canvas_item_set_default_texture_repeat(root, to_server_enum(state.repeat));
	server.canvas_item_set_sort_children_by_y(root, state.sorts_by_y);
	instance_uniforms.invalidate();
	has_root_material = static_cast<bool>(state.material);
	is_stale = true;
}

// The engine modulates each item before it clamps and blends it, and a shader may ignore the modulate. Where that
// can show, the modulate must apply inside the region, and not to the quad.
FaceLayer::BakedModulate FaceLayer::compute_baked_modulate(const RasterContext& context) const {
	constexpr float min_channel = 1.0F / 128;
	// A light may brighten what the canvas has darkened, so the region must keep most of its precision.
	constexpr float min_canvas_channel = 0.25F;
	const CardState& card = context.card;
	const CompositeMode mode = content.key.composite_mode;
	const Color canvas = mode.light == LightMode::normal ? context.atlas.get_canvas_modulate(card) : Color::white();
	const bool may_saturate =
	    mode.blend != BlendMode::mix || content.requirements.is_overbright || content.key.is_lit_in_region;
	BakedModulate baked;
	// A finish must see the colours before any modulate.
	if ((may_saturate || content.requirements.has_shader) && card.finishes.empty()) [[unlikely]] {
		baked.inherited = clamp_rgb(services.tracking.ancestors.get_state(card.node).modulate, min_channel);
		baked.canvas =
		    may_saturate && !context.atlas.get_settings().is_hdr ? clamp_rgb(canvas, min_canvas_channel) : baked.canvas;
	}
	baked.canvas.a = mode.blend == BlendMode::mix ? glm::clamp(canvas.a, min_channel, 1.0F) : 1;
	return baked;
}

FaceLayer::UpdateResult FaceLayer::update(const RasterContext& context, bool may_be_live) {
	const RasterRequirements& requirements = content.requirements;
	UpdateResult result;
	if (const BakedModulate modulate = compute_baked_modulate(context); modulate != baked_modulate) [[unlikely]] {
		baked_modulate = modulate;
		get_rendering_server().canvas_item_set_modulate(get_root_item(), modulate.inherited);
		is_stale = result.has_quad_changed = true;
	}
	has_spare_margin = requirements.is_unbounded && context.card.face_margin == 0;
	if (has_spare_margin) {
		context.atlas.note_unbounded_layer();
		// The shadow follows the estimated bounds, and not the region.
		result.has_quad_changed = result.has_quad_changed || is_stale;
	}
	if (requirements.is_interpolated) {
		is_stale = interpolation.advance(get_singleton<Engine>().get_physics_frames(), content.bounds, is_stale);
	} else {
		interpolation = {};
	}
	if (is_stale || !region.is_allocated() || context.has_zoomed || context.has_settled || depends_on_view ||
	    (context.has_moved && region.get_grid().basis)) {
		const bool was_reallocated = fit_region(context);
		result.has_quad_changed = result.has_quad_changed || was_reallocated;
	}
	result.was_redrawn =
	    is_stale || result.has_quad_changed || ((requirements.is_live || content.key.is_lit_in_region) && may_be_live);
	is_stale = false;
	if (result.was_redrawn && region.is_allocated()) {
		redraw(context);
	}
	return result;
}

void FaceLayer::redraw(const RasterContext& context) {
	const CardState& card = context.card;
	const bool is_lit = content.key.is_lit_in_region;
	if (has_root_material) {
		instance_uniforms.copy_values(card.node.get_canvas_item(), get_root_item());
	}
	const Color canvas_modulate = is_lit ? context.atlas.get_canvas_modulate(card) : baked_modulate.canvas;
	const bool needs_own_canvas = content.requirements.uses_world_space || is_lit || canvas_modulate != Color::white();
	region.set_world_transform(needs_own_canvas ? std::optional(card.node.get_global_transform()) : std::nullopt);
	if (needs_own_canvas) {
		region.set_canvas_modulate(canvas_modulate);
	}
	region.redraw(content.requirements.uses_back_buffer);
}

RegionPlacement FaceLayer::choose_placement(const RasterContext& context, const TexelGrid& grid,
                                            const Affine& to_screen) const {
	using Kind = PageKey::Kind;
	if (content.key.is_lit_in_region) {
		const CanvasLayer layer = context.card.node.get_canvas_layer_node();
		return {{.kind = Kind::exclusive,
		         .lit_canvas = context.card.canvas,
		         .canvas_layer = layer ? layer.get_layer() : 0}};
	}
	if (content.requirements.reads_backdrop) {
		return {{.kind = Kind::exclusive}};
	}
	const ivec2 screen_size(glm::round(context.atlas.get_pixel_rect().size * context.quality));
	if (!is_screen_aligned() || glm::any(glm::greaterThan(grid.size, screen_size + 2)) ||
	    get_max_component(screen_size) > AtlasPage::max_side_length) {
		return {};
	}
	// Only the region's clear border may lie off the page.
	const vec2 center = Affine::from_basis(grid.basis).inverse() * grid.get_covered_rect().center();
	const ivec2 corner(glm::round(to_screen * center * context.quality - grid.to_texels() * center));
	return {{.kind = Kind::screen_aligned, .screen_size = screen_size},
	        glm::clamp(corner, ivec2(-1), screen_size + 1 - grid.size)};
}

bool FaceLayer::is_screen_aligned() const {
	return content.requirements.reads_screen_position && !content.requirements.reads_backdrop &&
	       !content.key.is_lit_in_region;
}

// Glyphs that lie on the texels of a region are resampled once when its quad is rotated, as plain text is. Any
// others would be resampled twice.
bool FaceLayer::should_rotate_region(const RasterContext& context) const {
	constexpr float tolerance = 0.002F;
	const CardState& card = context.card;
	if (content.key.plane->window.has_area() || content.requirements.reads_backdrop) {
		return false;
	}
	if (is_screen_aligned()) {
		return card.finishes.empty() && card.thickness == 0;
	}
	const vec2 glyph_scale = context.node_to_screen.scale() / context.atlas.get_pixel_transform().scale();
	return context.can_rotate_region && !context.is_moving &&
	       (get_max_component(glyph_scale - 1.0F) > tolerance ||
	        (content.requirements.is_pixel_art && context.is_optional));
}

FaceLayer::Coverage FaceLayer::measure_coverage(const RasterContext& context) const {
	constexpr float crop_padding = 0.2F;
	constexpr float max_coordinate = 1e6F;
	const CardState& card = context.card;
	const Affine to_screen = context.get_face_to_screen();
	// A node at an infinite position must not make the bounds infinite.
	Rect bounds = content.bounds.merged(interpolation.get_previous_bounds()).intersection(Rect().grown(max_coordinate));
	bounds = bounds.has_area() ? bounds.grown(content.requirements.screen_margin / to_screen.scale()) : bounds;
	bounds = has_spare_margin ? add_spare_margin(context, bounds) : bounds;
	Coverage coverage{.basis = should_rotate_region(context) ? TexelGrid::choose_basis(to_screen) : std::nullopt,
	                  .is_cropped = should_crop(context, bounds) ||
	                                (is_screen_aligned() && card.depth == 0 && !card.output.is_drawn_off_screen)};
	const Affine to_grid = Affine::from_basis(coverage.basis);
	coverage.required = coverage.padded = bounds.has_area() ? to_grid * bounds : bounds;
	if (coverage.is_cropped) {
		// The shadow of what is just out of view may be in view.
		const float padding = is_screen_aligned() ? 0 : crop_padding;
		const Homography plane = get_rendered_pose(card).layer(content.key.plane->depth).after(to_grid.inverse());
		coverage.padded = crop_to_views(context, plane, coverage.required, padding);
		coverage.required = crop_to_views(context, plane, coverage.required, padding / 2);
	}
	return coverage;
}

bool FaceLayer::fit_region(const RasterContext& context) {
	Coverage coverage = measure_coverage(context);
	depends_on_view = has_spare_margin || coverage.is_cropped || is_screen_aligned();
	if (!coverage.required.has_area()) {
		const bool was_allocated = region.is_allocated();
		region.deallocate();
		return was_allocated;
	}
	const auto create_grid = [&](const Affine& to_screen) {
		return TexelGrid::create_covering(coverage.padded, to_screen, context.quality, AtlasPage::max_side_length,
		                                  coverage.basis);
	};
	if (region.is_allocated() && region.get_grid().basis == coverage.basis) {
		const TexelGrid& grid = region.get_grid();
		const bool is_exact_due = context.has_settled || (is_screen_aligned() && context.has_moved);
		const Affine to_screen =
		    is_exact_due || is_screen_aligned() ? get_exact_face_to_screen(context) : context.get_face_to_screen();
		const TexelGrid requested = create_grid(to_screen);
		if (!grid.encloses(coverage.required)) {
			// Content that has outgrown its region is likely to grow again.
			coverage.padded = coverage.padded.grown((is_screen_aligned() ? 0 : 0.06F) * coverage.padded.size);
		} else if ((is_exact_due ? grid.matches(requested) : grid.is_reusable_for(requested, context.card.seed)) &&
		           region.get_placement() == choose_placement(context, grid, to_screen)) {
			return false;
		}
	}
	const Affine exact_to_screen = get_exact_face_to_screen(context);
	const TexelGrid grid = create_grid(exact_to_screen);
	region.allocate(context.atlas.get_pool(context.card.depth), grid, choose_placement(context, grid, exact_to_screen));
	context.atlas.note_face(!context.card.is_in_canvas_layer);
	return true;
}

} // namespace tiltcard::render
