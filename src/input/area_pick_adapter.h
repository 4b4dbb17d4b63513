#pragma once

#include "input/hit_tester.h"

namespace tiltcard::input {

// Makes the engine's physics picking find the Area2Ds on a card where they are drawn. Their shapes are moved in
// the physics server only, from before the picking of a tick until before its first _physics_process(). No physics
// step runs in between, and no node changes.
class AreaPickAdapter {
public:
	// `hits` is the result for `point`.
	void align_areas(const HitResult& hits, vec2 point);
	void restore();

private:
	void align_below(const binding::CanvasItem& item, const scene::CardState& card, vec2 point);

	std::vector<binding::Weak<binding::Area2D>> moved_areas;
};

} // namespace tiltcard::input
