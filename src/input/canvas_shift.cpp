#include "input/canvas_shift.h"

#include <cassert>

namespace tiltcard::input {

using namespace binding;

CanvasShift::~CanvasShift() {
	deferred_reset.disable_callback();
	reset();
}

void CanvasShift::apply(const Control& control, vec2 local, vec2 point, Scope new_scope) {
	assert(owner == Weak<Node>());
	constexpr float min_offset = 0.01F;
	const Affine to_viewport = control.get_global_transform_with_canvas();
	const vec2 offset = point - to_viewport * local;
	if (!std::isfinite(offset.x + offset.y) || glm::length(offset) < min_offset) {
		return;
	}
	scope = new_scope;
	const CanvasLayer layer = scope == Scope::canvas ? control.get_canvas_layer_node() : CanvasLayer();
	const Node node = layer ? Node(layer) : control.get_viewport();
	owner = node;
	original = read_transform(node);
	if (scope == Scope::pointer) {
		write_transform(node, original * Affine{.origin = offset});
	} else {
		// A layer that follows the viewport is transformed further.
		const mat2 outer_basis = control.get_canvas_transform().basis * glm::inverse(original.basis);
		write_transform(node, {original.basis, original.origin + glm::inverse(outer_basis) * offset});
	}
	shifted = read_transform(node);
	deferred_reset.call_deferred();
}

void CanvasShift::reset() {
	if (const Node node = std::exchange(owner, {}).get(); node && read_transform(node) == shifted) {
		write_transform(node, original);
	}
}

Affine CanvasShift::read_transform(const Node& node) const {
	if (const auto layer = node.as<CanvasLayer>()) {
		return layer.get_transform();
	}
	const auto viewport = node.as<Viewport>();
	return scope == Scope::pointer ? viewport.get_global_canvas_transform() : viewport.get_canvas_transform();
}

void CanvasShift::write_transform(const Node& node, const Affine& transform) const {
	if (const auto layer = node.as<CanvasLayer>()) {
		// Setting the offset keeps `rotation` and `scale` as the user set them, but drops a skew.
		layer.set_offset(transform.origin);
		if (layer.get_transform() != transform) {
			layer.set_transform(transform);
		}
	} else if (scope == Scope::pointer) {
		node.as<Viewport>().set_global_canvas_transform(transform);
	} else {
		node.as<Viewport>().set_canvas_transform(transform);
	}
}

} // namespace tiltcard::input
