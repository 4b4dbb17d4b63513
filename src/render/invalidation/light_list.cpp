#include "render/invalidation/light_list.h"

#include "binding/child_iteration.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

void LightList::update(const SceneTree& tree) {
	if (std::exchange(tracked_tree, tree) != tree) {
		added_connection =
		    Connection(tree, "node_added"_name, [this](const Variant& node) { add_node(node.as<Node>()); });
		add_subtree(tree.get_root());
	}
	std::erase_if(lights, [](const Weak<Light2D>& light) { return !light.get() || !light.get().is_inside_tree(); });
}

bool LightList::has_light_in(const Viewport& viewport) const {
	return std::ranges::any_of(lights, [&](const Weak<Light2D>& weak_light) {
		const Light2D light = weak_light.get();
		return light.is_enabled() && light.is_visible_in_tree() &&
		       light.get_viewport().find_world_2d() == viewport.find_world_2d();
	});
}

void LightList::add_node(const Node& node) {
	if (const auto light = node.as<Light2D>(); light && !std::ranges::contains(lights, Weak(light))) {
		lights.emplace_back(light);
	}
}

void LightList::add_subtree(const Node& node) {
	add_node(node);
	for_each_child(node, [this](const Node& child) { add_subtree(child); });
}

} // namespace tiltcard::render
