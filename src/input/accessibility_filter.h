#pragma once

#include "input/hit_tester.h"

namespace tiltcard::input {

// Hides the children on the hidden side of each card from screen readers. The engine derives an element's hidden
// flag from `visible` whenever it updates the element, so the flag is set again after each such update.
class AccessibilityFilter {
public:
	// Call it once a frame while accessibility is enabled. It queues an update of the hidden children, and then of
	// `last_node`. The engine runs them in that order.
	void queue_updates(const CardSet& cards, const binding::Node& last_node);
	// Call it on NOTIFICATION_ACCESSIBILITY_UPDATE of `last_node`.
	void write_flags() const;

private:
	std::vector<binding::Weak<binding::Node>> hidden_nodes;
};

} // namespace tiltcard::input
