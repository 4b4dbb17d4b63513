#pragma once

#include "binding/connection.h"

#include <vector>

namespace tiltcard::render {

// The Light2D nodes of the scene tree. The engine keeps no list of them that an extension can read.
class LightList {
public:
	// Call it once a frame.
	void update(const binding::SceneTree& tree);
	// Whether a light that is on may shade a canvas of `viewport`.
	bool has_light_in(const binding::Viewport& viewport) const;

private:
	void add_node(const binding::Node& node);
	void add_subtree(const binding::Node& node);

	binding::Weak<binding::SceneTree> tracked_tree;
	binding::Connection added_connection;
	std::vector<binding::Weak<binding::Light2D>> lights;
};

} // namespace tiltcard::render
