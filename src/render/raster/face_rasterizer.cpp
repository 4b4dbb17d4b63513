#include "render/raster/face_rasterizer.h"

#include "render/raster/face_bounds.h"
#include "scene/layer_lookup.h"

#include <algorithm>
#include <ranges>

namespace tiltcard::render {

using namespace binding;
using namespace scene;
using ClipChildrenMode = CanvasItem::ClipChildrenMode;

namespace {

float get_fallback_margin(const Rect& card_rect) {
	return 0.25F * get_max_component(card_rect.size);
}

} // namespace

void FaceRasterizer::set_content(const CardTexture& texture, bool has_own_drawing) {
	// The focus style depends on the card's size and theme.
	is_structure_stale = is_structure_stale || card.shows_focus;
	const auto control = card.node.as<Control>();
	pending_own.texture = texture;
	pending_own.rect = card.rect;
	pending_own.has_drawing = has_own_drawing;
	pending_own.inherited.clip =
	    control && control.is_clipping_contents() ? std::optional(get_local_rect(control)) : std::nullopt;
	pending_own.inherited.filter = resolve_texture_filter(card.node);
	pending_own.inherited.repeat = resolve_texture_repeat(card.node);
}

bool FaceRasterizer::poll_own_state(bool is_polled) {
	if (is_polled) {
		const Ref<Material> material = resolve_material(card.node);
		pending_own.material = material ? std::optional(services.tracking.materials.classify(*material)) : std::nullopt;
		pending_own.inherited.material = get_rid_or_null(material);
		pending_own.inherited.self_modulate = card.node.get_self_modulate();
		pending_own.inherited.clip_children = card.node.get_clip_children_mode();
		pending_own.inherited.light_mask = card.node.get_light_mask();
		pending_own.inherited.sorts_by_y = card.node.is_y_sort_enabled();
	}
	if (!(is_polled && texture_tracker.poll()) && own == pending_own) [[likely]] {
		return false;
	}
	own = pending_own;
	TextureTracker textures;
	textures.add_texture(*own.texture.texture, services.tracking.change_counters);
	texture_tracker = std::move(textures);
	return true;
}

void FaceRasterizer::measure_items(const ViewportSettings& settings) {
	const MaterialTraits material = own.material.value_or(MaterialTraits());
	const Layer* plane = &get_layer(Object());
	tracker->measure({.key = {plane, material.composite_mode, own.inherited.light_mask,
	                          material.shades_lights || texture_tracker.has_normal_map()},
	                  .has_drawing = own.texture || own.has_drawing,
	                  .sorts_by_y = own.inherited.sorts_by_y,
	                  .is_group = own.is_mask(),
	                  .reads_backdrop = material.reads_backdrop && !own.is_mask()},
	                 {.plane = plane,
	                  .material = own.material,
	                  .clip = own.inherited.clip,
	                  .default_filter = settings.filter,
	                  .cull_mask = settings.cull_mask},
	                 get_fallback_margin(own.rect));
}

void FaceRasterizer::rebuild_layers() {
	layers.resize(plan.keys.size() + (card.has_focus_indicator() ? 1 : 0));
	std::vector<Rid> roots;
	for (std::unique_ptr<FaceLayer>& layer : layers) {
		layer = layer ? std::move(layer) : std::make_unique<FaceLayer>(services);
		roots.push_back(layer->get_root_item());
	}
	if (own.is_scripted_mask()) {
		roots[plan.layer_indices.front()] = card.node.get_canvas_item();
	}
	parents = LayerParents(*tracker, plan, roots);
	if (card.has_focus_indicator()) {
		FaceLayer& layer = *layers.back();
		layer.set_root({}, {});
		card.focus_style->draw(layer.get_root_item(), own.rect);
		layer.set_content({.key = {.plane = &get_layer(Object()), .light_mask = own.inherited.light_mask},
		                   .bounds = own.rect.grown(measure_stylebox_margin(*card.focus_style, own.rect.size))},
		                  true);
	}
}

// One layer draws the card's texture. If that is a mask, the others are masked by it too.
void FaceRasterizer::update_roots() {
	for (std::size_t index = 0; index < plan.keys.size(); ++index) {
		const bool is_own_layer = index == plan.layer_indices.front();
		InheritedDrawState state = own.inherited;
		state.clip_children = !own.is_mask() || own.is_scripted_mask() ? ClipChildrenMode::disabled
		                      : is_own_layer                           ? state.clip_children
		                                                               : ClipChildrenMode::only;
		layers[index]->set_root(is_own_layer || own.is_mask() ? own.texture : CardTexture(), state);
	}
	if (own.has_drawing) {
		own_drawing_parent = own_drawing_parent ? std::move(own_drawing_parent) : create_canvas_item({});
		const RenderingServer& server = get_rendering_server();
		server.canvas_item_set_parent(own_drawing_parent, layers[plan.layer_indices.front()]->get_root_item());
		server.canvas_item_set_draw_index(own_drawing_parent, -1);
		server.canvas_item_set_use_parent_material(own_drawing_parent, true);
	}
}

LayerContent FaceRasterizer::get_own_content(const ViewportSettings& settings) const {
	LayerContent content{.bounds = own.texture ? own.texture.placement.target : Rect()};
	if (!own.texture && !own.has_drawing) {
		return content;
	}
	const TextureFilter filter = apply_default_filter(own.inherited.filter, settings.filter);
	content.requirements = RasterRequirements::from_material(own.material);
	content.requirements.merge({.is_live = texture_tracker.is_live() || own.has_drawing,
	                            .is_unbounded = own.has_drawing,
	                            .is_overbright = own.inherited.self_modulate.get_max_channel() > 1,
	                            .is_pixel_art = is_nearest(filter),
	                            .shows_viewport = texture_tracker.shows_viewport()});
	if (content.requirements.is_unbounded) {
		content.bounds = content.bounds.merged(own.rect).grown(get_fallback_margin(own.rect));
		content.requirements.is_unbounded = !own.inherited.clip;
	}
	return content;
}

void FaceRasterizer::update_contents(RasterContext& context) {
	const bool showed_viewport = shows_viewport;
	shows_viewport = has_pixel_art = false;
	lit_nodes.clear();
	for (std::size_t layer = 0; layer < plan.keys.size(); ++layer) {
		LayerContent content =
		    layer == plan.layer_indices.front() ? get_own_content(context.atlas.get_settings()) : LayerContent();
		content.key = plan.keys[layer];
		bool has_changed = false;
		for (std::size_t index = 1; index < plan.layer_indices.size(); ++index) {
			const SubtreeTracker::Entry& entry = tracker->get_entry(index);
			if (plan.layer_indices[index] != layer) {
				continue;
			}
			has_changed = has_changed || entry.has_changed;
			if (entry.is_shown) {
				content.bounds = content.bounds.merged(entry.bounds);
				content.requirements.merge(entry.requirements);
			}
			if (entry.is_shown && content.key.is_lit_in_region) {
				lit_nodes.add(entry.tracker.get_node());
			}
		}
		content.requirements.uses_back_buffer = content.requirements.uses_back_buffer || own.is_mask();
		content.bounds = content.bounds.merged(card.face_margin > 0 ? own.rect.grown(card.face_margin) : Rect());
		content.bounds = content.bounds.intersection(own.inherited.clip.value_or(content.bounds));
		layers[layer]->set_content(content, has_changed);
		shows_viewport = shows_viewport || content.requirements.shows_viewport;
		has_pixel_art = has_pixel_art || content.requirements.is_pixel_art;
	}
	if (shows_viewport && !showed_viewport) {
		context.atlas.invalidate_page_order();
	}
}

void FaceRasterizer::update_masks() {
	std::vector<CanvasItem> nodes = tracker->get_masks();
	if (own.is_scripted_mask()) {
		nodes.push_back(card.node);
	}
	node_masks = nodes | std::views::transform([this](const CanvasItem& node) {
		             return services.masks.get_mask(node, services.shaders);
	             }) |
	             std::ranges::to<std::vector>();
}

bool FaceRasterizer::can_replace_native_drawing(const RasterContext& context) {
	if (!has_static_content) {
		const auto is_static = [](const std::unique_ptr<FaceLayer>& layer) {
			const auto& [key, bounds, requirements] = layer->get_content();
			return !key.is_lit_in_region && !requirements.is_live && !requirements.is_unbounded &&
			       !requirements.is_overbright;
		};
		// With y-sorting, the engine interleaves the children with the nodes around the card.
		has_static_content =
		    !own.inherited.sorts_by_y && std::ranges::all_of(layers, is_static) && !tracker->has_lcd_font();
	}
	const auto fits_page = [&](const std::unique_ptr<FaceLayer>& layer) {
		const vec2 size = layer->get_content().bounds.size * context.node_to_screen.scale();
		return size.x + size.y < AtlasPage::max_side_length - 3;
	};
	return *has_static_content && !context.is_between_pixels() && std::ranges::all_of(layers, fits_page);
}

void FaceRasterizer::track_screen_transform(RasterContext& context) {
	context.magnification = get_pose_magnification(card);
	const Affine current = context.get_face_to_screen();
	const Affine previous = last_to_screen.value_or(current);
	last_to_screen = current;
	context.can_rotate_region = can_rotate_region(card);
	const bool has_use_changed =
	    std::exchange(could_rotate_region, context.can_rotate_region) != context.can_rotate_region;
	context.has_zoomed = previous.basis != current.basis || has_use_changed;
	context.has_moved = previous != current;
	const bool has_become_optional = !std::exchange(was_optional, context.is_optional);
	if (context.is_optional) {
		context.has_settled = context.has_moved || has_become_optional;
		still_frame_count = settle_frame_count;
	} else if (context.has_moved) {
		still_frame_count = 0;
	} else if (is_settling()) {
		context.has_settled = ++still_frame_count == settle_frame_count;
	}
	context.is_moving = is_settling();
}

FaceRasterizer::UpdateResult FaceRasterizer::update(RasterContext context, Side side) {
	using Change = NodeTracker::Change;
	const bool is_manual = card.face_update == FaceUpdate::manual && !context.is_optional;
	is_structure_stale = std::exchange(was_manual, is_manual) != is_manual || is_structure_stale;
	const ViewportSettings& settings = context.atlas.get_settings();
	const bool was_scripted_mask = own.is_scripted_mask();
	const bool has_own_changed =
	    poll_own_state((!is_manual && context.has_scene_changed) || is_structure_stale || own != pending_own);
	// The nodes of a manual face may have been freed, so any change lists them again.
	const bool must_rebuild = is_structure_stale ||
	                          (has_own_changed && (is_manual || was_scripted_mask || own.is_scripted_mask())) ||
	                          atlas_revision != context.atlas.get_revision();
	const bool is_polled = !must_rebuild && !is_manual && (context.has_scene_changed || tracker->has_inner_card());
	const Change change = must_rebuild ? Change::structure : is_polled ? tracker->poll() : Change::none;
	is_structure_stale = false;
	atlas_revision = context.atlas.get_revision();

	UpdateResult result;
	if (change != Change::none || has_own_changed) {
		if (change == Change::structure) {
			tracker = std::make_unique<SubtreeTracker>(card.node, side, !is_manual, services.tracking);
		}
		if (change >= Change::mask) {
			update_masks();
		}
		measure_items(settings);
		LayerPlan new_plan = plan_layers(tracker->get_items());
		result.was_rebuilt = result.has_quad_changed = change == Change::structure || new_plan != plan;
		if (result.was_rebuilt) {
			plan = std::move(new_plan);
			rebuild_layers();
		}
		if (result.was_rebuilt || has_own_changed) {
			update_roots();
		}
		parents.update_mirrors(*tracker, settings.snapping);
		const bool had_pixel_art = has_pixel_art;
		update_contents(context);
		result.has_quad_changed = result.has_quad_changed || has_pixel_art != had_pixel_art;
		has_static_content.reset();
	}
	track_screen_transform(context);
	if (context.is_optional && !can_replace_native_drawing(context)) {
		result.is_refused = true;
		return result;
	}
	lit_nodes.apply();
	for (const auto& layer : layers) {
		if (card.face_update == FaceUpdate::always) {
			layer->set_content(layer->get_content(), true);
		}
		const FaceLayer::UpdateResult layer_result = layer->update(context, !is_manual);
		result.was_redrawn = result.was_redrawn || layer_result.was_redrawn;
		result.has_quad_changed = result.has_quad_changed || layer_result.has_quad_changed;
	}
	return result;
}

const FaceLayer* FaceRasterizer::find_body_layer() const {
	const FaceLayer* body = nullptr;
	float max_score = 0;
	for (const auto& layer : get_layers().first(plan.keys.size())) {
		// A coplanar layer is preferred to a floating one of similar area, and an opaque one to any glow.
		const LayerContent& content = layer->get_content();
		const Layer& plane = *content.key.plane;
		const float score = layer->get_texture_region().target.intersection(content.bounds).area() *
		                    (plane.is_coplanar() ? 4.0F : 1.0F) *
		                    (content.key.composite_mode.blend == BlendMode::add ? 1e-3F : 1.0F);
		if (score > max_score && !plane.window.has_area() && !content.key.composite_mode.is_darkening()) {
			max_score = score;
			body = layer.get();
		}
	}
	return body;
}

} // namespace tiltcard::render
