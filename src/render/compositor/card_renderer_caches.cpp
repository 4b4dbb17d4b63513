// The part of CardRenderer that only saves time. A card looks the same without any of it.

#include "render/compositor/card_renderer.h"
#include "scene/card_geometry.h"

namespace tiltcard::render {

using namespace binding;
using namespace scene;

// A cache is made for one view, and is read by the card's own viewport.
bool CardRenderer::can_use_cache(Frame& frame) const {
	return card.depth == 0 && !card.may_repeat && (card.is_in_canvas_layer || atlas->get_other_views().empty()) &&
	       frame.context.budget.allows_caches();
}

bool CardRenderer::is_texture_in_view(RenderContext& context) {
	if (!polled.is_in_view) {
		const Affine& to_screen = get_screen_transform(context);
		polled.is_in_view = std::isnormal(glm::determinant(to_screen.basis)) &&
		                    is_in_any_view(card, card.rect.grown(0.5F * card.rect.size), to_screen, *atlas);
	}
	return *polled.is_in_view;
}

bool CardRenderer::is_cache_due(Frame& frame) {
	return cache_policy.count_uncached_frame() && frame.context.cache_admission_count > 0 &&
	       frame.context.quad_buffer.has_room_for_cache();
}

// For a flat face that is in view.
bool CardRenderer::should_cache_face(Frame& frame) {
	RenderContext& context = frame.context;
	const bool is_cached = get_face() != nullptr;
	if (!content.has_children || card.face_update == FaceUpdate::always || !(is_cached || is_cache_due(frame))) {
		return false;
	}
	// The engine clamps each item to white before it blends it, so a face that is brightened as a whole differs.
	if (!polled.is_brightened) {
		const Color modulate = context.tracking.ancestors.get_state(card.parent).modulate * card.node.get_modulate();
		polled.is_brightened =
		    atlas->has_light() || (modulate * atlas->get_canvas_modulate(card)).get_max_channel() > 1;
	}
	if (*polled.is_brightened || !can_use_cache(frame) ||
	    !(is_cached ||
	      context.budget.reserve_cache(*atlas, card.rect.size * get_screen_transform(frame.context).scale()))) {
		cache_policy.postpone();
		return false;
	}
	context.cache_admission_count -= is_cached ? 0 : 1;
	return true;
}

CachedTexture::Source CardRenderer::get_texture_source() const {
	return {.texture = get_texture(card, content.side),
	        .region = content.region.value_or(TextureRegion()),
	        .filter = apply_default_filter(content.filter, atlas->get_settings().filter),
	        .repeat = resolve_texture_repeat(card.node),
	        .quad_flags = get_texture_quad_flags()};
}

bool CardRenderer::update_cached_texture(Frame& frame) {
	if (!cached_texture && !is_cache_due(frame)) [[likely]] {
		return false;
	}
	const bool is_worthwhile =
	    content.region && content.region->texture &&
	    (atlas->get_census().is_varied() ||
	     CachedTexture::is_oversized(*content.region, get_texture_quad_flags(), get_screen_transform(frame.context))) &&
	    is_texture_in_view(frame.context) && can_use_cache(frame);
	CacheResult result = CacheResult::refused;
	if (is_worthwhile) {
		if (!cached_texture) {
			cached_texture = std::make_unique<CachedTexture>(get_texture_source());
			--frame.context.cache_admission_count;
		}
		result = cached_texture->update(create_raster_context(frame), frame.context);
	} else {
		cache_policy.postpone();
	}
	const bool is_kept = is_worthwhile && cache_policy.count_cached_frame(result, card.seed);
	if (cached_texture && (!is_kept || result == CacheResult::redrawn)) {
		card.dirty.set(Dirty::pose | Dirty::commands);
	}
	if (!is_kept) {
		cached_texture.reset();
	}
	return is_kept;
}

// A finish may cut holes in the shadow, and may need every sampler.
void CardRenderer::update_shadow_mask(Frame& frame) {
	const FaceLayer* body = get_face() != nullptr ? get_face()->find_body_layer() : nullptr;
	ShadowMask::Source source{.has_changed = frame.was_face_redrawn};
	if (body != nullptr) {
		source.region = body->get_content_region();
	} else if (get_mode() == RenderMode::direct && content.region) {
		source.region = *content.region;
		source.texture = card.textures.at(std::to_underlying(content.side)).texture;
	}
	const bool is_worthwhile = card.shadow_enabled && source.region.texture && !(finishes && finishes->has_effect()) &&
	                           (body != nullptr || is_texture_in_view(frame.context)) && can_use_cache(frame);
	if (is_worthwhile != static_cast<bool>(shadow_mask)) {
		shadow_mask = is_worthwhile ? std::make_unique<ShadowMask>() : nullptr;
	}
	const Rid previous_page = has_shadow_mask && shadow_mask ? shadow_mask->get_region().texture : Rid();
	const CacheResult result =
	    shadow_mask ? shadow_mask->update(source, create_raster_context(frame), frame.context) : CacheResult::refused;
	const bool had_shadow_mask = std::exchange(has_shadow_mask, result != CacheResult::refused);
	if (has_shadow_mask != had_shadow_mask || (has_shadow_mask && shadow_mask->get_region().texture != previous_page)) {
		card.dirty.set(Dirty::pose | Dirty::commands);
	} else if (result == CacheResult::redrawn) {
		card.dirty.set(Dirty::pose);
	}
}

// Few cards have a modulate, and one that is left on its item costs only a draw call.
void CardRenderer::update_modulate(const RenderContext& context) {
	constexpr std::uint8_t poll_interval = 8;
	const bool may_have_changed = context.has_scene_changed || card.dirty.has_any(Dirty::commands);
	modulate_poll_delay = modulate_poll_delay == 0 && may_have_changed ? poll_interval : modulate_poll_delay;
	const bool is_due = modulate_poll_delay == 1 || card.dirty.has_any(Dirty::commands);
	modulate_poll_delay -= modulate_poll_delay > 0 ? 1 : 0;
	if ((is_due || (target.has_modulate() && may_have_changed)) && get_mode() != RenderMode::native &&
	    ViewportSettings::splits_batches_by_modulate() &&
	    target.update_modulate(!content.has_scripted_drawing && !content.uses_parent_material)) {
		card.dirty.set(Dirty::commands);
	}
}

void CardRenderer::drop_caches() {
	cached_texture.reset();
	shadow_mask.reset();
	has_shadow_mask = false;
}

} // namespace tiltcard::render
