#include "render/compositor/card_renderer.h"

#include "render/compositor/quad_writer.h"
#include "render/invalidation/node_extent.h"
#include "scene/card_geometry.h"

namespace tiltcard::render {

using namespace binding;
using namespace scene;

namespace {

// Until a face has been rasterized, its content is assumed to overhang the card by at most this.
vec2 get_assumed_overhang(const CardState& card) {
	return 0.5F * card.rect.size + card.face_margin;
}

} // namespace

void CardRenderer::attach(ViewportAtlas& new_atlas) {
	assert((atlas == nullptr || atlas == &new_atlas) && "Regions cannot move between viewports.");
	atlas = &new_atlas;
	off_screen_detector.reset(card);
	stand_in.reset();
	card.mark_dirty(Dirty::content | Dirty::children);
}

void CardRenderer::release() {
	if (atlas == nullptr) {
		return;
	}
	child_overrides.clear();
	target.release();
	stand_in.reset();
	mode_state = NativeState();
	card.output.is_rasterized = false;
	off_screen_detector.reset(card);
	quads.clear();
	finishes.reset();
	descendants = {};
	drop_caches();
	census_entry.reset();
	cache_policy = {};
	atlas = nullptr;
}

FaceRasterizer* CardRenderer::get_face() const {
	const RasterState* face = std::get_if<RasterState>(&mode_state);
	return face != nullptr ? face->get() : nullptr;
}

bool CardRenderer::needs_quads() const {
	return !get_rendered_pose(card).is_flat() || card.specular > 0 || card.shadow_enabled ||
	       card.has_focus_indicator() || (finishes && finishes->has_effect());
}

Affine CardRenderer::read_screen_transform(RenderContext& context) const {
	if (content.has_visual_offset || context.tracking.ancestors.get_state(card.parent).has_visual_offset) [[unlikely]] {
		return atlas->get_pixel_transform() * card.node.get_canvas_transform() * get_drawn_transform(card.node, {}, {});
	}
	return atlas->get_pixel_transform() * card.node.get_global_transform_with_canvas();
}

const Affine& CardRenderer::get_screen_transform(RenderContext& context) {
	return polled.to_screen ? *polled.to_screen : polled.to_screen.emplace(read_screen_transform(context));
}

RasterContext CardRenderer::create_raster_context(const Frame& frame) {
	return {.card = card,
	        .atlas = *atlas,
	        .node_to_screen = get_screen_transform(frame.context),
	        .quality = frame.context.budget.get_quality(),
	        .is_optional = frame.is_optional,
	        .has_scene_changed = frame.context.has_scene_changed,
	        .uses_physics_interpolation = frame.context.uses_physics_interpolation};
}

Rid CardRenderer::get_placed_item() const {
	return stand_in ? stand_in->get_item() : card.node.get_canvas_item();
}

void CardRenderer::set_stand_in(bool is_needed, CanvasTree& canvas_tree) {
	if (is_needed != static_cast<bool>(stand_in)) {
		off_screen_detector.reset(card);
		stand_in = is_needed ? std::make_unique<StandIn>(card.node, canvas_tree) : nullptr;
		card.dirty.set(Dirty::commands);
	}
}

bool CardRenderer::render(RenderContext& context) {
	assert(atlas != nullptr && card.is_visible);
	if (context.has_scene_changed) {
		// The node is polled once the pose has been computed, which hides this cache miss.
		__builtin_prefetch(card.node.get_pointer());
		polled = {};
	}
	if (atlas_revision != atlas->get_revision()) {
		atlas_revision = atlas->get_revision();
		card.dirty.set(Dirty::content | Dirty::pose);
		drop_caches();
	}
	refresh_finishes(context);
	draw(context);
	if (card.is_sized_by_children && resize_to_children(context)) {
		draw(context);
	}
	const bool must_poll = get_mode() != RenderMode::native || content.has_children || content.has_material ||
	                       card.is_sized_by_children || needs_quads() || target.uses_child_item() ||
	                       atlas->get_census().is_varied();
	if (!must_poll) {
		polled = {};
	}
	return must_poll;
}

void CardRenderer::refresh_finishes(RenderContext& context) {
	if (card.dirty.take(Dirty::finishes)) {
		finishes.reset();
		card.dirty.set(Dirty::commands);
	}
	if (card.finishes.empty()) {
		return;
	}
	if (!finishes) {
		finishes = context.finish_stacks.get_stack(card.finishes);
	}
	if (const FinishStack::Revisions revisions = finishes->refresh(); revisions != finish_revisions) {
		card.dirty.set(revisions.code != finish_revisions.code ? Dirty::pose | Dirty::commands : Dirty::pose);
		finish_revisions = revisions;
	}
}

void CardRenderer::draw(RenderContext& context) {
	if (card.dirty.has_any(Dirty::pose)) {
		if (const Side side = get_content_side(card); side != content.side) {
			content.side = side;
			card.dirty.set(Dirty::content | Dirty::children);
		}
	}
	if (card.dirty.has_any(Dirty::content | Dirty::children)) [[unlikely]] {
		polled = {};
		if (card.dirty.take(Dirty::content)) {
			refresh_content();
		}
		if (card.dirty.take(Dirty::children)) {
			refresh_children(context);
		}
		const bool is_texture = !content.has_children && content.region;
		census_entry.assign(atlas->get_census(), is_texture ? content.region->texture.id : card.node.get_instance_id());
	}
	Frame frame{context};
	if (const RenderMode mode = select_mode(frame); mode != get_mode()) {
		set_mode(mode, context);
	}
	update_modulate(context);
	if (get_mode() == RenderMode::rasterized) {
		update_face(frame);
	}
	if (card.shadow_enabled || shadow_mask) {
		update_shadow_mask(frame);
	}
	if (cached_texture || has_shadow_mask || (frame.is_optional && get_face() != nullptr)) {
		context.budget.note_cache();
	}
	if (card.dirty.take(Dirty::pose) && get_mode() != RenderMode::native) {
		write_quads(context);
	}
	if (card.dirty.take(Dirty::commands)) {
		write_commands(context);
	}
	if (target.uses_child_item()) {
		target.mirror_node_state();
	}
}

void CardRenderer::refresh_content() {
	const CardTexture texture = get_texture(card, content.side);
	content.region = TextureRegion::create(texture);
	content.filter = resolve_texture_filter(card.node);
	content.has_scripted_drawing = has_scripted_drawing(card.node);
	content.has_visual_offset = get_visual_offset(card.node).has_value();
	content.has_material = static_cast<bool>(card.node.get_material());
	card.dirty.set(Dirty::commands);
	if (FaceRasterizer* face = get_face()) {
		face->set_content(texture, content.has_scripted_drawing);
	}
	if (cached_texture && (!content.region || cached_texture->get_source() != get_texture_source())) {
		cached_texture.reset();
		card.dirty.set(Dirty::pose);
	}
}

void CardRenderer::refresh_children(RenderContext& context) {
	content.has_children = get_child_summary(card).has_items_on(content.side);
	++card.output.revision;
	if (FaceRasterizer* face = get_face()) {
		face->invalidate_structure();
		return;
	}
	override_child_parents(context.canvas_tree);
	if (content.has_children) {
		// Done now, neither delays the first hover.
		atlas->reserve_page();
		context.tracking.classes.add_descendants(card.node);
	}
}

// Returns whether the card's rectangle has changed.
bool CardRenderer::resize_to_children(RenderContext& context) {
	// While the card is rasterized, its revision follows its children. Off screen, only a move can bring one in.
	std::size_t checksum = card.output.revision;
	if (get_face() == nullptr) {
		const Affine to_screen = get_screen_transform(context);
		descendants.update(card.node, context.tracking.tree_revision);
		checksum =
		    card.may_repeat || is_in_any_view(card, card.rect.grown(get_assumed_overhang(card)), to_screen, *atlas)
		        ? measured_checksum + 1
		        : checksum + descendants.hash_positions();
	}
	if (checksum == measured_checksum) {
		return false;
	}
	measured_checksum = checksum;
	return set_rect(card, measure_card_content(card, context.tracking.classes));
}

RenderMode CardRenderer::select_mode(Frame& frame) {
	RenderContext& context = frame.context;
	RenderModeInputs inputs{.has_area = card.rect.has_area() && context.shaders.is_usable(),
	                        .needs_quads = needs_quads()};
	inputs.can_sample_texture = (inputs.needs_quads || atlas->get_census().is_varied()) && !content.has_children &&
	                            !card.has_focus_indicator() && content.region && !content.has_scripted_drawing &&
	                            !poll_material(context);
	frame.is_optional = !inputs.needs_quads;
	if (inputs.has_area && inputs.can_sample_texture) {
		inputs.is_cached = update_cached_texture(frame);
	} else {
		cached_texture.reset();
		if (inputs.has_area && (inputs.needs_quads || content.has_children || content.has_material)) {
			cull(frame, inputs);
		}
	}
	const RenderMode mode = select_render_mode(inputs);
	// A card starts to use quads only with room to spare, so that it cannot alternate between modes.
	if (mode != RenderMode::native && get_mode() == RenderMode::native &&
	    !context.quad_buffer.has_capacity(quad_slots_per_row)) {
		context.quad_buffer.report_full(card.node);
		return RenderMode::native;
	}
	return mode;
}

// Sets `needs_group`, `is_cached` and `is_visible` of `inputs`. A flat card that is in no view is not polled.
void CardRenderer::cull(Frame& frame, RenderModeInputs& inputs) {
	RenderContext& context = frame.context;
	const Affine& to_screen = get_screen_transform(frame.context);
	const vec2 overhang = get_assumed_overhang(card);
	const Rect posed_rect = inputs.needs_quads ? card.rect.merged(get_pose(card).face().bounds(card.rect)) : card.rect;
	const Rect bounds = posed_rect.grown(overhang);
	const bool is_in_view = is_in_any_view(card, bounds, to_screen, *atlas);
	// These bounds may be those of inner cards that are drawn only because the detector reports this card.
	const bool is_content_in_view =
	    is_in_view || (!bounds.encloses(card.output.bounds) &&
	                   is_in_any_view(card, bounds.merged(card.output.bounds), to_screen, *atlas));
	if (!inputs.needs_quads && (is_content_in_view || card.may_repeat)) {
		if (descendants.update(card.node, context.tracking.tree_revision) && get_face() != nullptr &&
		    get_face()->is_polled()) {
			get_face()->invalidate_structure();
		}
		if (!polled.needs_group) {
			polled.needs_group = needs_group(card, descendants, context.tracking);
		}
		inputs.needs_group = *polled.needs_group;
		frame.is_optional = !inputs.needs_group;
		inputs.is_cached = frame.is_optional && is_content_in_view && should_cache_face(frame);
	}
	const bool needs_face = (inputs.needs_quads || inputs.needs_group || inputs.is_cached) &&
	                        std::isnormal(glm::determinant(to_screen.basis));
	if (is_in_view || !needs_face) {
		off_screen_detector.reset(card);
	}
	inputs.is_visible = needs_face && (is_content_in_view ||
	                                   off_screen_detector.update(card, get_placed_item(), card.rect.grown(overhang),
	                                                              context.needs_another_frame));
}

// Returns whether the node draws with a material, which the card shader cannot share a canvas item with.
bool CardRenderer::poll_material(const RenderContext& context) {
	auto* direct = std::get_if<DirectState>(&mode_state);
	if (direct != nullptr && !context.has_scene_changed) {
		return false;
	}
	const bool uses_parent_material = card.node.get_use_parent_material();
	const bool was_set = direct != nullptr && std::exchange(direct->was_material_set, false);
	if (was_set || content.uses_parent_material != uses_parent_material) {
		content.uses_parent_material = uses_parent_material;
		card.dirty.set(Dirty::commands);
	}
	return (direct == nullptr || uses_parent_material || was_set) && resolve_material(card.node);
}

void CardRenderer::set_mode(RenderMode mode, RenderContext& context) {
	const bool was_rasterized = card.output.is_rasterized;
	card.output.is_rasterized = mode == RenderMode::rasterized;
	card.dirty.set(Dirty::pose | Dirty::commands);
	set_stand_in(false, context.canvas_tree);
	switch (mode) {
	case RenderMode::native:
		mode_state = NativeState();
		quads.clear();
		drop_caches();
		if (target.has_modulate()) {
			target.update_modulate(false);
		}
		break;
	case RenderMode::direct: {
		DirectState& direct = mode_state.emplace<DirectState>();
		direct.material_connection =
		    Connection(card.node, "property_list_changed"_name, make_flag_setter(direct.was_material_set));
		break;
	}
	case RenderMode::rasterized:
		mode_state = std::make_unique<FaceRasterizer>(card, context.raster_services);
		get_face()->set_content(get_texture(card, content.side), content.has_scripted_drawing);
		content.has_material = static_cast<bool>(card.node.get_material());
		break;
	}
	if (was_rasterized) {
		override_child_parents(context.canvas_tree);
	}
}

// Children on the hidden side get no canvas parent, and those of a rasterized face get their layer's root.
void CardRenderer::override_child_parents(CanvasTree& canvas_tree) {
	std::vector<CanvasTree::ParentOverride> overrides;
	if (get_child_summary(card).has_items_on(content.side == Side::front ? Side::back : Side::front)) {
		for_each_child(card.node, [&](const Node& child) {
			if (const auto item = child.as<CanvasItem>(); item && get_layer(item).side != content.side) {
				overrides.push_back(canvas_tree.override_parent(item, Rid()));
			}
		});
	}
	if (const FaceRasterizer* face = get_face()) {
		for (const auto& [node, canvas_parent] : face->get_parent_assignments()) {
			overrides.push_back(canvas_tree.override_parent(node, canvas_parent));
		}
	}
	child_overrides = std::move(overrides);
}

void CardRenderer::update_face(Frame& frame) {
	RenderContext& context = frame.context;
	FaceRasterizer& face = *get_face();
	if (card.face_update != FaceUpdate::manual && descendants.update(card.node, context.tracking.tree_revision)) {
		face.invalidate_structure();
	}
	const FaceRasterizer::UpdateResult result = face.update(create_raster_context(frame), content.side);
	const CacheResult cache_result = result.is_refused    ? CacheResult::refused
	                                 : result.was_redrawn ? CacheResult::redrawn
	                                                      : CacheResult::reused;
	if (frame.is_optional && !cache_policy.count_cached_frame(cache_result, card.seed)) {
		set_mode(RenderMode::native, context);
		return;
	}
	frame.was_face_redrawn = result.was_redrawn;
	if (result.was_rebuilt) {
		override_child_parents(context.canvas_tree);
	}
	set_stand_in(content.has_scripted_drawing, context.canvas_tree);
	if (stand_in) {
		stand_in->update(face.get_own_drawing_parent(), atlas->get_settings().snapping, face.has_scripted_mask());
	}
	if (result.has_quad_changed) {
		card.dirty.set(Dirty::pose);
	}
	card.output.revision += result.was_redrawn ? 1 : 0;
	context.needs_another_frame = context.needs_another_frame || face.is_settling();
}

int CardRenderer::get_texture_quad_flags() const {
	const ViewportSettings& settings = atlas->get_settings();
	const TextureFilter filter = apply_default_filter(content.filter, settings.filter);
	const int nearest = Quad::nearest | (settings.is_low_resolution ? Quad::pixelated : 0);
	return (settings.snaps_vertices ? Quad::snapped : 0) | (is_nearest(filter) ? nearest : 0) |
	       (is_mipmapped(filter) ? Quad::mipmapped : 0);
}

int CardRenderer::get_quad_flags() const {
	const FaceRasterizer* face = get_face();
	if (face == nullptr && (!cached_texture || cached_texture->is_copy())) {
		return cached_texture ? (get_texture_quad_flags() & ~Quad::mipmapped) | Quad::linear : get_texture_quad_flags();
	}
	const ViewportSettings& settings = atlas->get_settings();
	const bool is_pixelated = settings.is_low_resolution && face != nullptr && face->is_pixel_art();
	return (settings.snaps_vertices ? Quad::snapped : 0) | (is_pixelated               ? Quad::pixelated
	                                                        : card.uses_bicubic_filter ? Quad::bicubic
	                                                                                   : 0);
}

void CardRenderer::write_quads(RenderContext& context) {
	quads.begin(context.quad_buffer);
	QuadWriter writer(quads, get_rendered_pose(card), card, get_quad_flags(),
	                  finishes && finishes->has_effect() ? finishes.get() : nullptr,
	                  has_shadow_mask ? shadow_mask.get() : nullptr);
	if (const FaceRasterizer* face = get_face()) {
		writer.add_layers(*face);
	} else if (content.region && content.region->texture) {
		writer.add_texture(cached_texture ? cached_texture->get_region() : *content.region);
	}
	if (quads.end()) {
		card.dirty.set(Dirty::commands);
	}
	card.output.bounds = writer.get_bounds();
	++card.output.revision;
	if (quads.is_truncated()) [[unlikely]] {
		context.quad_buffer.report_full(card.node);
		set_mode(RenderMode::native, context);
	} else if (!card.dirty.has_any(Dirty::commands) && !target.get_bounds().encloses(card.output.bounds)) {
		update_cull_bounds();
	}
}

// The padding avoids setting the bounds in every frame of a tilt.
void CardRenderer::update_cull_bounds() {
	target.set_bounds(card.output.bounds.merged(card.rect).grown(0.1F * card.rect.size));
}

void CardRenderer::write_commands(RenderContext& context) {
	++card.output.revision;
	card.output.batch_key = 0;
	if (!content.has_scripted_drawing) {
		target.clear_own_item();
	}
	if (get_mode() == RenderMode::native) {
		const CardTexture texture = get_texture(card, content.side);
		target.draw_flat(texture, {.uses_child_item = content.has_scripted_drawing, .filter = content.filter});
		card.output.bounds = texture ? texture.placement.target : Rect();
		return;
	}
	const bool is_rasterized = get_mode() == RenderMode::rasterized;
	const auto find_material = [&](CompositeMode composite_mode) {
		const ShaderFeatures features{.linear_light = atlas->get_settings().blends_in_linear_light(),
		                              .extras = card.has_shadow_or_edge() || card.specular > 0,
		                              .regions = is_rasterized || cached_texture,
		                              .composite_mode = composite_mode};
		if (has_shadow_mask && composite_mode == CompositeMode()) {
			return shadow_mask->get_material(features, context.shaders);
		}
		return finishes ? finishes->get_material(features) : context.shaders.get_plain_material(features);
	};
	const auto get_material = [&](CompositeMode composite_mode) {
		const Rid material = find_material(composite_mode);
		card.output.batch_key = stand_in || content.has_visual_offset ? 0 : 31 * material.id + quads.get_texture().id;
		return material;
	};
	if (is_rasterized) {
		target.draw_layers(quads, get_placed_item(), get_material);
	} else {
		target.draw_quads(
		    quads, get_material({}),
		    {.uses_child_item = content.uses_parent_material, .filter = get_quad_filter(get_quad_flags())});
	}
	update_cull_bounds();
}

} // namespace tiltcard::render
