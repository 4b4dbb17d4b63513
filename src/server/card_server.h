#pragma once

#include "server/motion_system.h"
#include "server/reduced_motion.h"
#include "server/resource_subscriptions.h"
#include "server/viewport_context.h"

#include <chrono>

namespace tiltcard::server {

// The library's only singleton. It owns every subsystem, and runs them on `process_frame` and `frame_pre_draw`.
// Its methods are for the main thread, unless they say otherwise.
class CardServer {
public:
	// Creates the server on the first call, which must be on the main thread.
	static CardServer& get() {
		if (instance == nullptr) [[unlikely]] {
			instance = std::make_unique<CardServer>().release();
		}
		return *instance;
	}
	static void destroy();
	static void define_settings();

	CardServer();

	// Call it when the card enters the canvas, and again whenever its ancestry may have changed.
	void enter_card(CardRecord& card);
	// After a reload of the library, enters the card once the stages and cards around it exist again.
	void enter_card_later(const binding::CanvasItem& card);
	// The card keeps its face, hover and press until the next frame step, so that reparenting loses none of them.
	void exit_card(CardRecord& card);
	// Removes every reference to the card at once.
	void detach_card(CardRecord& card);
	void update_visibility(CardRecord& card);

	// For a card in the tree. A process thread group may call these three for its own cards.
	void invalidate_card(CardRecord& card, Dirty flags) { render_system.invalidate(card, flags); }
	void activate_card(CardRecord& card) { registry.activate(card); }
	void update_subscriptions(CardRecord& card);

	RenderSystem& get_render_system() { return render_system; }
	input::InputDevices& get_input_devices() { return input_devices; }
	ReducedMotion& get_reduced_motion() { return reduced_motion; }
	// Does nothing if it has been done, or if there is no SceneTree yet.
	void connect_to_tree();

private:
	void connect_render_step();
	void read_settings();
	ViewportContext& get_context(const binding::Viewport& viewport);
	template <class Visit> void for_each_context(const Visit& visit);
	std::span<render::ViewportAtlas* const> list_atlases();
	void unlink_card(CardRecord& card);
	void enter_inner_cards(const binding::CanvasItem& item);

	void process_frame();
	FrameTime advance_time();
	void enter_reloaded_cards();
	void update_relations();
	void close_empty_contexts();
	void finish_departure(CardRecord& card);
	void render_frame();

	static inline constinit CardServer* instance = nullptr;

	// Each member may use those before it.
	scene::CardRegistry registry;
	scene::DrawOrder draw_order;
	scene::SignalQueue signal_queue;
	input::InputDevices input_devices;
	input::InputServices input_services{registry, draw_order, signal_queue, input_devices};
	RenderSystem render_system{registry, draw_order};
	MotionSystem motion_system{input_services, render_system};
	ResourceSubscriptions subscriptions;
	ReducedMotion reduced_motion;
	std::vector<std::unique_ptr<ViewportContext>> contexts;

	std::vector<render::ViewportAtlas*> atlases;
	// Those that have left the tree since the last frame step.
	IntrusiveSet<CardRecord, &CardRecord::departed_index> departed_cards;
	std::vector<binding::Weak<binding::CanvasItem>> reloaded_cards;
	FrameTime time;
	std::chrono::steady_clock::time_point last_process_time;
	bool is_editor = false;
	bool is_processing = false;
	binding::Weak<binding::SceneTree> tree;
	std::vector<binding::Connection> connections;
	binding::Connection render_connection;
	binding::Callable deferred_reconnection{[this](const binding::Variant&) { connect_render_step(); }};
	binding::Connection end_of_process_connection;
};

} // namespace tiltcard::server
