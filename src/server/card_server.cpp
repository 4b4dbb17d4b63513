#include "server/card_server.h"

#include <algorithm>

namespace tiltcard::server {

using namespace binding;

void CardServer::destroy() {
	const std::unique_ptr<CardServer> owned(instance);
	instance = nullptr;
}

void CardServer::define_settings() {
	RenderSystem::define_settings();
	input::InputDevices::define_settings();
	ReducedMotion::define_setting();
}

CardServer::CardServer() : is_editor(get_singleton<Engine>().is_editor_hint()) {
	read_settings();
	reduced_motion.read_system_preference();
	connect_to_tree();
}

void CardServer::connect_to_tree() {
	const auto scene_tree = tree.get() ? SceneTree() : get_singleton<Engine>().get_main_loop().as<SceneTree>();
	if (!scene_tree) {
		return;
	}
	tree = scene_tree;
	last_process_time = std::chrono::steady_clock::now();
	const auto connect = [this](const Object& source, const StringName& signal, auto function) {
		connections.emplace_back(source, signal, [function](const Variant&) { function(); });
	};
	connect(scene_tree, "physics_frame"_name, [this] {
		for_each_context([](ViewportContext& context) {
			if (context.is_active()) {
				context.input_router.prepare_physics_picking();
			}
		});
	});
	connect(scene_tree, "process_frame"_name, [this] { process_frame(); });
	connect(scene_tree, "tree_changed"_name, [this] { registry.note_tree_change(); });
	connect_render_step();
	connect(get_singleton<ProjectSettings>(), "settings_changed"_name, [this] { read_settings(); });
	connect(scene_tree.get_root(), "tree_exiting"_name, [this] { render_system.cancel_precompilation(); });
	connect(scene_tree.get_root(), "focus_entered"_name, [this] { reduced_motion.read_system_preference(); });
}

// Handlers run in the order of their connection, so this puts the render step after all the others.
void CardServer::connect_render_step() {
	render_connection =
	    Connection(get_rendering_server(), "frame_pre_draw"_name, [this](const Variant&) { render_frame(); });
}

void CardServer::read_settings() {
	render_system.read_settings();
	input_devices.read_settings();
	reduced_motion.read_setting();
}

ViewportContext& CardServer::get_context(const Viewport& viewport) {
	const auto found = std::ranges::find(contexts, Weak(viewport), &ViewportContext::viewport);
	return found != contexts.end() ? **found
	                               : *contexts.emplace_back(std::make_unique<ViewportContext>(
	                                     viewport, render_system.get_context().shaders, input_services));
}

template <class Visit> void CardServer::for_each_context(const Visit& visit) {
	// NOLINTNEXTLINE(modernize-loop-convert): `visit` runs user code, which may add a context.
	for (std::size_t index = 0; index < contexts.size(); ++index) {
		visit(*contexts[index]);
	}
}

std::span<render::ViewportAtlas* const> CardServer::list_atlases() {
	atlases.clear();
	for (const auto& context : contexts) {
		if (context->is_active()) {
			atlases.push_back(&context->atlas);
		}
	}
	return atlases;
}

void CardServer::enter_card(CardRecord& card) {
	connect_to_tree();
	unlink_card(card);
	departed_cards.remove(card);
	if (ViewportContext& context = get_context(card.node.get_viewport()); card.context != &context) {
		detach_card(card);
		card.context = &context;
		++context.card_count;
	}
	const int previous_depth = card.depth;
	registry.link(card);
	if (card.depth != previous_depth) {
		// Each depth has its own pages.
		card.renderer.release();
	}
	card.cached_child_summary.reset();
	MotionSystem::reset_tracking(card);
	update_subscriptions(card);
	update_visibility(card);
	if (card.depth != previous_depth) {
		enter_inner_cards(card.node);
	}
}

// Their depth follows from that of the card around them.
void CardServer::enter_inner_cards(const CanvasItem& item) {
	for_each_child_item(item, [this](const CanvasItem& child) {
		scene::CardState* card = scene::get_card(child);
		if (card == nullptr) {
			enter_inner_cards(child);
		} else if (card->linked_index.is_set()) {
			enter_card(CardRecord::from_state(*card));
		}
	});
}

void CardServer::enter_card_later(const CanvasItem& card) {
	reloaded_cards.emplace_back(card);
}

void CardServer::unlink_card(CardRecord& card) {
	render_system.dequeue(card);
	card.is_visible = false;
	card.proxy_parent.reset();
	subscriptions.unsubscribe(card);
	registry.unlink(card);
}

void CardServer::exit_card(CardRecord& card) {
	assert(card.context != nullptr);
	unlink_card(card);
	departed_cards.add(card);
}

void CardServer::detach_card(CardRecord& card) {
	if (card.context == nullptr) {
		return;
	}
	unlink_card(card);
	departed_cards.remove(card);
	card.renderer.release();
	card.context->input_router.remove_card(card);
	--card.context->card_count;
	card.context = nullptr;
}

void CardServer::update_visibility(CardRecord& card) {
	if (!card.linked_index.is_set()) {
		return;
	}
	if (!card.node.is_visible_in_tree()) {
		render_system.dequeue(card);
		card.is_visible = false;
		card.renderer.release();
		card.context->input_router.remove_card(card);
	} else if (!card.is_visible) {
		card.is_visible = true;
		card.renderer.attach(card.context->atlas);
		card.context->input_router.add_card(card);
		render_system.invalidate(card, Dirty::pose);
		registry.activate(card);
	}
}

void CardServer::update_subscriptions(CardRecord& card) {
	if (card.linked_index.is_set()) {
		subscriptions.subscribe(card);
		registry.activate(card);
	}
}

void CardServer::process_frame() {
	// A handler may run the main loop, as the editor's progress dialogs do.
	if (is_processing) {
		return;
	}
	is_processing = true;
	const bool was_motion_reduced = time.reduces_motion;
	time = advance_time();
	render_system.update_idle(list_atlases());
	input_devices.begin_frame(static_cast<float>(time.unscaled_seconds));
	enter_reloaded_cards();
	update_relations();
	close_empty_contexts();
	for_each_context([&](ViewportContext& context) {
		if (!is_editor && context.is_active()) {
			context.input_router.process_frame(time);
		}
	});

	subscriptions.for_each_affected_card([this](CardRecord& card) {
		registry.activate(card);
		render_system.invalidate(card, Dirty::pose);
	});
	if (time.reduces_motion != was_motion_reduced) {
		for (scene::CardState* card : registry.get_cards()) {
			registry.activate(*card);
		}
	}
	motion_system.step_cards(time);

	signal_queue.emit_signals();
	if (!contexts.empty() && !is_editor) {
		// A script may await `frame_pre_draw` and then change a face. A call that this timer defers runs after every
		// _process(), timer and tween.
		end_of_process_connection = Connection(*tree.get().create_timer(0, true, false, true), "timeout"_name,
		                                       [this](const Variant&) { deferred_reconnection.call_deferred(); });
	}
	is_processing = false;
}

FrameTime CardServer::advance_time() {
	const auto now = std::chrono::steady_clock::now();
	const std::chrono::duration<double> wall_time = now - last_process_time;
	last_process_time = now;
	const double seconds = std::max(tree.get().get_root().get_process_delta_time(), 0.0);
	const double scale = get_singleton<Engine>().get_time_scale();
	// Dividing keeps a fixed frame rate fixed, as for a movie. With a time scale of zero, only the clock is left.
	return {.number = time.number + 1,
	        .total_seconds = time.total_seconds + seconds,
	        .seconds = seconds,
	        .unscaled_seconds = scale > 0 ? seconds / scale : wall_time.count(),
	        .reduces_motion = reduced_motion.is_active() || is_editor};
}

// In tree order, since a card is linked after the cards around it.
void CardServer::enter_reloaded_cards() {
	std::erase_if(reloaded_cards,
	              [](const Weak<CanvasItem>& card) { return !card.get() || !card.get().is_inside_tree(); });
	std::ranges::sort(reloaded_cards,
	                  [](const auto& first, const auto& second) { return second.get().is_greater_than(first.get()); });
	for (const Weak<CanvasItem>& card : std::exchange(reloaded_cards, {})) {
		enter_card(CardRecord::from_state(*scene::get_card(card.get())));
		card.get().queue_redraw();
	}
}

// The card was not reparented, so it may be pooled. It must come back at rest, and with no signal pending.
void CardServer::finish_departure(CardRecord& card) {
	detach_card(card);
	card.motion_state.reset();
	card.mark_dirty(Dirty::pose);
	if (card.tracking.is_flipped_signal_pending) {
		card.tracking.is_flipped_signal_pending = false;
		signal_queue.queue_signal(card.node, "flipped"_name);
	}
	card.tracking.is_returning_to_rest = card.interaction.ignores_still_pointer = false;
}

void CardServer::update_relations() {
	while (!departed_cards.empty()) {
		finish_departure(**departed_cards.begin());
	}
	for (scene::CardState* card : registry.find_stale_cards()) {
		enter_card(CardRecord::from_state(*card));
	}
}

// An empty context is kept for a while, so that replacing one scene of cards with another keeps its page.
void CardServer::close_empty_contexts() {
	constexpr int timeout_frames = 30;
	for (std::size_t index = 0; index < contexts.size();) {
		ViewportContext& context = *contexts[index];
		context.empty_frame_count = context.card_count == 0 ? context.empty_frame_count + 1 : 0;
		if (context.card_count == 0 && (context.empty_frame_count > timeout_frames || !context.is_active())) {
			// Freeing its input hooks runs user code, so it must be out of the list first.
			const std::unique_ptr<ViewportContext> closed = std::move(contexts[index]);
			contexts.erase(contexts.begin() + static_cast<std::ptrdiff_t>(index));
		} else {
			++index;
		}
	}
}

void CardServer::render_frame() {
	for_each_context([](ViewportContext& context) { context.input_router.end_event(); });
	update_relations();
	if (const SceneTree scene_tree = tree.get()) {
		render_system.render_frame(scene_tree, list_atlases());
	}
}

} // namespace tiltcard::server
