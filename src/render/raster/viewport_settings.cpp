#include "render/raster/viewport_settings.h"

#include "render/raster/world_views.h"
namespace tiltcard::render {

using namespace binding;
using namespace scene;

namespace {

bool is_compatibility_renderer() {
	static const bool answer = get_rendering_server().get_current_rendering_method().utf8() == "gl_compatibility";
	return answer;
}

// Returns a concrete canvas item filter. A viewport numbers its filters differently, and from Godot 4.7 it
// has one more value, which inherits from its direct parent. The engine does not bind the resolved value.
TextureFilter resolve_default_filter(const Viewport& viewport) {
	constexpr std::array filters{TextureFilter::nearest, TextureFilter::linear, TextureFilter::linear_with_mipmaps,
	                             TextureFilter::nearest_with_mipmaps};
	const auto index = static_cast<std::size_t>(viewport.get_default_canvas_item_texture_filter());
	if (index < filters.size()) {
		return filters.at(index);
	}
	if (const auto parent = viewport.get_parent().as<Viewport>()) {
		return resolve_default_filter(parent);
	}
	const TextureFilter filter = resolve_texture_filter(viewport.get_parent().as<CanvasItem>());
	return filter != TextureFilter::parent_node ? filter : TextureFilter::linear;
}

// Returns a concrete canvas item repeat mode, by the same rules. Any other value hangs Forward+ and Mobile.
TextureRepeat resolve_default_repeat(const Viewport& viewport) {
	constexpr std::array modes{TextureRepeat::disabled, TextureRepeat::enabled, TextureRepeat::mirror};
	const auto index = static_cast<std::size_t>(viewport.get_default_canvas_item_texture_repeat());
	if (index < modes.size()) {
		return modes.at(index);
	}
	if (const auto parent = viewport.get_parent().as<Viewport>()) {
		return resolve_default_repeat(parent);
	}
	return std::max(resolve_texture_repeat(viewport.get_parent().as<CanvasItem>()), TextureRepeat::disabled);
}

// A SubViewport may be shown at any scale, so its size has to tell.
bool has_large_pixels(const Viewport& viewport) {
	constexpr float max_side_length = 400;
	const vec2 size = get_pixel_rect(viewport).size;
	const Node parent = viewport.get_parent();
	const float shown_scale = viewport.as<Window>()               ? viewport.get("size"_name).as<vec2>().y / size.y
	                          : parent.as<SubViewportContainer>() ? parent.get("stretch_shrink"_name).as<float>()
	                                                              : 1;
	return std::min(size.x, size.y) <= max_side_length || shown_scale >= 2;
}

} // namespace

ViewportSettings ViewportSettings::read_from(const Viewport& viewport) {
	return {
	    .filter = resolve_default_filter(viewport),
	    .repeat = resolve_default_repeat(viewport),
	    .msaa = is_compatibility_renderer() ? 0 : std::to_underlying(viewport.get_msaa_2d()),
	    .cull_mask = viewport.get_canvas_cull_mask(),
	    .snapping = {viewport.is_snap_controls_to_pixels_enabled(), viewport.is_snap_2d_transforms_to_pixel_enabled()},
	    .snaps_vertices = viewport.is_snap_2d_vertices_to_pixel_enabled(),
	    // From Godot 4.7, a window with HDR output has HDR 2D in the server alone.
	    .is_hdr = viewport.is_using_hdr_2d() || viewport.get("hdr_output_requested"_name).as<bool>(),
	    .is_low_resolution = has_large_pixels(viewport)};
}

OwnedRid ViewportSettings::create_viewport() const {
	const RenderingServer& server = get_rendering_server();
	OwnedRid viewport(server.viewport_create());
	server.viewport_set_disable_3d(viewport, true);
	server.viewport_set_transparent_background(viewport, true);
	server.viewport_set_update_mode(viewport, RenderingServer::ViewportUpdateMode::disabled);
	server.viewport_set_default_canvas_item_texture_filter(viewport, to_server_enum(filter));
	server.viewport_set_default_canvas_item_texture_repeat(viewport, to_server_enum(repeat));
	server.viewport_set_msaa_2d(viewport, static_cast<RenderingServer::ViewportMSAA>(msaa));
	server.viewport_set_canvas_cull_mask(viewport, cull_mask);
	server.viewport_set_snap_2d_transforms_to_pixel(viewport, snapping.transforms);
	server.viewport_set_snap_2d_vertices_to_pixel(viewport, snaps_vertices);
	server.viewport_set_use_hdr_2d(viewport, is_hdr);
	server.viewport_set_active(viewport, true);
	return viewport;
}

// Compatibility adds a depth buffer to every viewport. A back buffer has mipmaps.
double ViewportSettings::get_bytes_per_texel(bool has_back_buffer) const {
	const double copy_count = 1 + (msaa > 0 ? 1 << msaa : 0) + (has_back_buffer ? 4.0 / 3 : 0);
	return (is_hdr ? 8 : 4) * copy_count + (is_compatibility_renderer() ? 4 : 0);
}

bool ViewportSettings::splits_batches_by_modulate() {
	return is_compatibility_renderer();
}

bool ViewportSettings::blends_in_linear_light() const {
	return is_hdr && !is_compatibility_renderer();
}

} // namespace tiltcard::render
