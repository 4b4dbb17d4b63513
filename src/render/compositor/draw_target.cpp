#include "render/compositor/draw_target.h"

#include <climits>

namespace tiltcard::render {

using namespace binding;
using namespace scene;

void DrawTarget::draw_flat(const CardTexture& texture, Style style) {
	prepare(style.uses_child_item, true);
	if (child_item) {
		get_rendering_server().canvas_item_set_custom_rect(child_item, false, Rect());
		get_rendering_server().canvas_item_set_default_texture_filter(child_item, to_server_enum(style.filter));
	}
	texture.draw(get_item());
}

void DrawTarget::draw_quads(const QuadList& quads, Rid material, Style style) {
	prepare(style.uses_child_item, false);
	get_rendering_server().canvas_item_set_material(get_item(), material);
	get_rendering_server().canvas_item_set_default_texture_filter(get_item(), to_server_enum(style.filter));
	quads.draw([this](ItemStyle /*style*/) { return get_item(); }, quad_modulate * quad_self_modulate);
}

void DrawTarget::draw_layers(const QuadList& quads, Rid parent, const std::function<Rid(CompositeMode)>& get_material) {
	const RenderingServer& server = get_rendering_server();
	restore_own_item();
	child_item = {};
	// A tilted card is clipped in its atlas region. A clip on screen would cut off its near edge.
	server.canvas_item_set_clip(own_item, false);
	std::size_t count = 0;
	quads.draw(
	    [&](ItemStyle style) {
		    if (count == layer_items.size()) {
			    layer_items.push_back(create_canvas_item({}));
			    server.canvas_item_set_draw_index(layer_items.back(), static_cast<int>(count));
			    server.canvas_item_set_default_texture_filter(layer_items.back(),
			                                                  to_server_enum(TextureFilter::linear));
		    }
		    const Rid item = layer_items[count++];
		    server.canvas_item_clear(item);
		    server.canvas_item_set_parent(item, parent);
		    server.canvas_item_set_material(item, get_material(style.composite_mode));
		    server.canvas_item_set_light_mask(item, style.light_mask);
		    return item;
	    },
	    quad_modulate);
	layer_items.resize(count);
}

void DrawTarget::prepare(bool uses_child_item, bool is_flat) {
	const RenderingServer& server = get_rendering_server();
	layer_items.clear();
	if (uses_child_item || is_flat) {
		restore_own_item();
	} else {
		is_own_item_altered = true;
	}
	if (uses_child_item != static_cast<bool>(child_item)) {
		child_item = uses_child_item ? create_canvas_item(own_item) : OwnedRid();
	}
	if (child_item) {
		server.canvas_item_clear(child_item);
		// The texture is under what a script draws, and over the children that are behind the card.
		server.canvas_item_set_draw_behind_parent(child_item, true);
		server.canvas_item_set_draw_index(child_item, INT_MAX);
		server.canvas_item_set_use_parent_material(child_item, is_flat);
		server.canvas_item_set_default_texture_repeat(
		    child_item, to_server_enum(is_flat ? resolve_texture_repeat(node) : TextureRepeat::parent_node));
		mirrored.reset();
	}
	const auto control = node.as<Control>();
	server.canvas_item_set_clip(own_item, is_flat && control && control.is_clipping_contents());
}

bool DrawTarget::update_modulate(bool can_move) {
	const RenderingServer& server = get_rendering_server();
	const auto update = [&](Color& moved, const Color& current, auto set_on_item) {
		// The engine skips an item that is invisible by its modulate.
		constexpr float min_alpha = 0.01F;
		const Color requested = can_move && current.a >= min_alpha ? current : Color::white();
		if (requested != Color::white() || moved != Color::white()) {
			(server.*set_on_item)(own_item, requested != Color::white() ? Color::white() : current);
		}
		return std::exchange(moved, requested) != requested;
	};
	const bool has_changed = update(quad_modulate, node.get_modulate(), &RenderingServer::canvas_item_set_modulate);
	return update(quad_self_modulate, node.get_self_modulate(), &RenderingServer::canvas_item_set_self_modulate) ||
	       has_changed;
}

void DrawTarget::release() {
	if (has_modulate()) {
		update_modulate(false);
	}
	if (is_own_item_altered) {
		clear_own_item();
	}
	restore_own_item();
	child_item = {};
	layer_items.clear();
}

void DrawTarget::restore_own_item() {
	if (!is_own_item_altered) {
		return;
	}
	is_own_item_altered = false;
	const auto control = node.as<Control>();
	get_rendering_server().canvas_item_set_material(own_item, get_rid_or_null(node.get_material()));
	get_rendering_server().canvas_item_set_default_texture_filter(own_item,
	                                                              to_server_enum(resolve_texture_filter(node)));
	get_rendering_server().canvas_item_set_custom_rect(own_item, static_cast<bool>(control),
	                                                   control ? get_local_rect(control) : Rect());
}

void DrawTarget::set_bounds(const Rect& new_bounds) {
	custom_rect = new_bounds;
	if (child_item || is_own_item_altered) {
		get_rendering_server().canvas_item_set_custom_rect(get_item(), true, custom_rect);
	}
	for (const OwnedRid& item : layer_items) {
		get_rendering_server().canvas_item_set_custom_rect(item, true, custom_rect);
	}
}

void DrawTarget::mirror_node_state() {
	const MirroredState current{node.get_self_modulate(), node.get_light_mask()};
	if (mirrored != current) {
		mirrored = current;
		get_rendering_server().canvas_item_set_self_modulate(child_item, current.self_modulate);
		get_rendering_server().canvas_item_set_light_mask(child_item, current.light_mask);
	}
}

} // namespace tiltcard::render
