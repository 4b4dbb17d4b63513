#pragma once

#include "render/compositor/card_renderer.h"
#include "render/compositor/proxy_parent.h"

namespace tiltcard::server {

struct ViewportContext;

// A card's state, with the records that the subsystems keep for it. The card's node holds it by value.
struct CardRecord : scene::CardState {
	using CardState::CardState;

	// Every CardState is the base of a CardRecord.
	static CardRecord& from_state(scene::CardState& state) { return static_cast<CardRecord&>(state); }

	// Set from when the card enters the tree until the end of the frame in which it leaves.
	ViewportContext* context = nullptr;
	render::CardRenderer renderer{*this};
	std::unique_ptr<render::ProxyParent> proxy_parent;
	// The resources that it is subscribed to.
	std::vector<const scene::Revision*> subscriptions;
	SetIndex departed_index;
};

} // namespace tiltcard::server
