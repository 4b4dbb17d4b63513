#pragma once

#include "binding/engine.h"

#include <optional>

namespace tiltcard::scene {

constexpr int max_z_index = 4096;

// Creates a canvas item that is on every visibility layer, and is never interpolated.
binding::OwnedRid create_canvas_item(binding::Rid parent);

// Sets the mode with the margins that the engine uses for `clip_children`.
void set_canvas_group(binding::Rid item, binding::RenderingServer::CanvasGroupMode mode);

// These follow inheritance up the parent items. `parent_node` as a result stands for the viewport's default.
binding::TextureFilter resolve_texture_filter(binding::CanvasItem node);
binding::TextureRepeat resolve_texture_repeat(binding::CanvasItem node);
binding::Ref<binding::Material> resolve_material(binding::CanvasItem node);

inline binding::TextureFilter apply_default_filter(binding::TextureFilter filter,
                                                   binding::TextureFilter default_filter) {
	return filter != binding::TextureFilter::parent_node ? filter : default_filter;
}

inline bool is_mipmapped(binding::TextureFilter filter) {
	return filter >= binding::TextureFilter::nearest_with_mipmaps;
}

inline bool is_nearest(binding::TextureFilter filter) {
	using enum binding::TextureFilter;
	return filter == nearest || filter == nearest_with_mipmaps || filter == nearest_with_mipmaps_anisotropic;
}

// The RenderingServer's enums have the same values as a CanvasItem's.
inline auto to_server_enum(binding::TextureFilter filter) {
	return static_cast<binding::RenderingServer::CanvasItemTextureFilter>(filter);
}
inline auto to_server_enum(binding::TextureRepeat repeat) {
	return static_cast<binding::RenderingServer::CanvasItemTextureRepeat>(repeat);
}

// The rounding that the engine applies when it draws, and omits from get_transform().
struct Snapping {
	bool controls = false;
	bool transforms = false;

	bool operator==(const Snapping&) const = default;
};

// Returns the `offset_transform` of a Control, from Godot 4.7, if it is drawn but omitted from get_transform().
std::optional<Affine> get_visual_offset(const binding::CanvasItem& node);

// Returns the transform that `node` is drawn with, relative to `ancestor`, or to the canvas if that is null.
Affine get_drawn_transform(binding::CanvasItem node, const binding::CanvasItem& ancestor, Snapping snapping);

// Gives `item` the transform, modulate, z index and position among its siblings that `node` passes on.
void copy_inherited_state(const binding::CanvasItem& node, binding::Rid item, Snapping snapping);

// Whether `item` is `ancestor`, or inherits its transform.
bool is_in_subtree(binding::CanvasItem item, const binding::CanvasItem& ancestor);

} // namespace tiltcard::scene
