#pragma once

#include "render/compositor/shader_precompiler.h"
#include "scene/draw_order.h"
#include "server/card_record.h"

namespace tiltcard::server {

// Runs the rendering half of a frame for all cards. It runs no user code.
class RenderSystem {
public:
	RenderSystem(scene::CardRegistry& registry, scene::DrawOrder& draw_order);

	static void define_settings();
	void read_settings();

	// Marks the card dirty, and has it rendered if it is visible. A process thread group may call these two.
	void invalidate(CardRecord& card, Dirty flags) {
		card.mark_dirty(flags);
		if (card.is_visible) {
			queue_render(card);
			request_frame();
		}
	}
	// In low-processor mode, the engine draws a frame only after something has changed in the RenderingServer.
	void request_frame() {
		if (!has_requested_frame.load(std::memory_order_relaxed)) {
			force_redraw();
		}
	}
	// Call it before the card's depth changes, and when it stops being visible.
	void dequeue(CardRecord& card) { get_queue(card).remove(card); }

	void precompile(const scene::FinishList& finishes);
	// Releases the finishes that are waiting, which must not outlive their class.
	void cancel_precompilation() { precompiler.cancel(); }

	// Call it once for each process frame, drawn or not.
	void update_idle(render::AtlasBudget::Atlases atlases);
	void render_frame(const binding::SceneTree& tree, render::AtlasBudget::Atlases atlases);

	render::RenderContext& get_context() { return context; }

private:
	using RenderQueue = IntrusiveSet<CardRecord, &CardRecord::render_index>;

	RenderQueue& get_queue(const CardRecord& card) { return queues.at(std::min(card.depth, scene::max_nesting_depth)); }
	void queue_render(CardRecord& card) {
		if (!card.render_index.is_set()) {
			const std::scoped_lock lock(queue_mutex);
			get_queue(card).add(card);
		}
	}
	void force_redraw();
	void queue_cards_of(const render::ViewportAtlas& atlas);
	void poll_stage_poses(const scene::StageState& stage);
	void render_cards();
	void update_proxies(const scene::StageState& stage);

	scene::CardRegistry& registry;
	scene::DrawOrder& draw_order;
	render::RenderContext context;
	render::WorldViews world_views;
	render::LightList lights;
	render::ShaderPrecompiler precompiler{context};
	// By nesting depth. A card stays queued while it is dirty, uses quads or has children to poll.
	std::array<RenderQueue, scene::max_nesting_depth + 1> queues;
	std::mutex queue_mutex;
	std::atomic<bool> has_requested_frame = false;
	bool is_low_processor_mode = true;
	binding::OwnedRid idle_item;
};

} // namespace tiltcard::server
