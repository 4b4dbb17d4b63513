#include "server/render_system.h"

#include "binding/errors.h"
#include "binding/project_setting.h"
#include "server/viewport_context.h"

#include <ranges>

namespace tiltcard::server {

using namespace binding;

namespace {

constexpr const char* budget_setting = "tiltcard/faces/memory_budget_mb";
constexpr int default_budget_mb = 256;
constexpr int max_cache_admissions_per_frame = 24;

} // namespace

RenderSystem::RenderSystem(scene::CardRegistry& registry, scene::DrawOrder& draw_order)
    : registry(registry), draw_order(draw_order), idle_item(scene::create_canvas_item({})) {}

void RenderSystem::define_settings() {
	define_setting(budget_setting, default_budget_mb, InspectorHint::range("2,2048,1,or_greater,suffix:MB"));
}

void RenderSystem::read_settings() {
	const auto megabytes = read_setting(budget_setting).as<double>();
	const bool is_valid = validate_range(Object(), budget_setting, megabytes, {2, 1e6});
	context.budget.set_limit(static_cast<std::int64_t>((is_valid ? megabytes : default_budget_mb) * 1024 * 1024));
	request_frame();
}

void RenderSystem::force_redraw() {
	has_requested_frame = true;
	if (is_low_processor_mode) {
		get_rendering_server().canvas_item_set_visible(idle_item, false);
	}
}

void RenderSystem::precompile(const scene::FinishList& finishes) {
	precompiler.add_stack(finishes);
	request_frame();
}

void RenderSystem::update_idle(render::AtlasBudget::Atlases atlases) {
	has_requested_frame = false;
	context.shaders.remove_unused_shaders();
	const bool has_evicted = context.budget.reclaim_memory(atlases);
	const bool was_low_processor_mode =
	    std::exchange(is_low_processor_mode, get_singleton<OS>().is_in_low_processor_usage_mode());
	if (has_evicted || context.needs_another_frame || is_low_processor_mode != was_low_processor_mode) {
		context.needs_another_frame = false;
		request_frame();
	}
}

void RenderSystem::render_frame(const SceneTree& tree, render::AtlasBudget::Atlases atlases) {
	context.has_scene_changed =
	    get_rendering_server().has_changed() || context.tracking.tree_revision != registry.get_tree_revision();
	context.tracking.tree_revision = registry.get_tree_revision();
	world_views.update(tree, context.tracking.tree_revision);
	context.tracking.ancestors.begin_frame();
	// The editor's tools draw on canvas items through the server, which a cache would miss.
	context.budget.begin_frame(!get_singleton<Engine>().is_editor_hint());
	context.cache_admission_count = max_cache_admissions_per_frame;
	context.uses_physics_interpolation = tree.is_physics_interpolation_enabled();
	lights.update(tree);
	for (render::ViewportAtlas* atlas : atlases) {
		if (atlas->begin_frame(world_views, lights, context.has_scene_changed)) {
			// Compiled now, the shaders do not delay the first hover.
			precompiler.add_plain_shaders(atlas->get_settings());
		}
		if (atlas->get_census().update()) {
			queue_cards_of(*atlas);
		}
	}
	for (const scene::StageState* stage : registry.get_stages()) {
		poll_stage_poses(*stage);
	}
	do {
		render_cards();
	} while (context.budget.rebalance(atlases));
	for (render::ViewportAtlas* atlas : atlases) {
		atlas->commit();
	}
	render::CanvasTree& canvas_tree = context.canvas_tree;
	canvas_tree.set_draw_indices(draw_order.update(registry, canvas_tree.get_displaced_nodes(),
	                                               canvas_tree.take_stand_in_change(), context.has_scene_changed));
	for (const scene::StageState* stage : registry.get_stages()) {
		update_proxies(*stage);
	}
	precompiler.draw(tree.get_root());
	context.quad_buffer.upload();
	has_requested_frame = false;
}

void RenderSystem::queue_cards_of(const render::ViewportAtlas& atlas) {
	for (scene::CardState* state : registry.get_cards()) {
		if (CardRecord& card = CardRecord::from_state(*state); card.is_visible && &card.context->atlas == &atlas) {
			queue_render(card);
		}
	}
}

// A card's pose depends on its transform relative to the stage, which changes with no notification.
void RenderSystem::poll_stage_poses(const scene::StageState& stage) {
	const Affine from_global = stage.node.get_global_transform().inverse();
	for (const auto& entry : stage.entries) {
		const scene::StageEntry::PoseKey key{from_global * entry->card.node.get_global_transform(), stage.revision};
		if (entry->rendered_pose_key != key) {
			entry->rendered_pose_key = key;
			invalidate(CardRecord::from_state(entry->card), Dirty::pose);
		}
	}
}

// Inner cards first, since an outer face must know whether they have changed.
void RenderSystem::render_cards() {
	scene::BatchOrder& batch_order = draw_order.get_batch_order();
	batch_order.clear_cards();
	for (RenderQueue& queue : queues | std::views::reverse) {
		queue.retain([&](CardRecord& card) {
			if (card.dirty.has_any(Dirty::pose)) {
				registry.update_height(card);
			}
			const bool stays_queued = card.renderer.render(context);
			// An interpolated card is not drawn where its transform says.
			if (!context.uses_physics_interpolation) {
				batch_order.add_card(card);
			}
			return stays_queued;
		});
	}
}

void RenderSystem::update_proxies(const scene::StageState& stage) {
	CanvasItem parent;
	render::InheritedCanvasState inherited;
	for (const auto& entry : stage.entries) {
		CardRecord& card = CardRecord::from_state(entry->card);
		// The entries are in tree order, so siblings are adjacent.
		if (parent != entry->parent) {
			parent = entry->parent;
			inherited = render::InheritedCanvasState::read_between(stage.node, parent,
			                                                       card.context->atlas.get_settings().snapping);
		}
		entry->is_proxied = inherited.can_be_proxied;
		if (!entry->is_proxied) {
			card.proxy_parent.reset();
			continue;
		}
		if (!card.proxy_parent) {
			card.proxy_parent = std::make_unique<render::ProxyParent>(*entry, context.canvas_tree);
		}
		card.proxy_parent->update(inherited, entry->draw_index);
	}
}

} // namespace tiltcard::server
