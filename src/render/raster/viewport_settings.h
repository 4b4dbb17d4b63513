#pragma once

#include "scene/canvas_items.h"

namespace tiltcard::render {

// The settings of a viewport that change how canvas items come out.
struct ViewportSettings {
	binding::TextureFilter filter{};
	binding::TextureRepeat repeat{};
	int msaa = 0;
	std::uint32_t cull_mask = 0;
	scene::Snapping snapping;
	bool snaps_vertices = false;
	bool is_hdr = false;
	bool is_low_resolution = false; // Its pixels are large enough to be part of the art.

	static ViewportSettings read_from(const binding::Viewport& viewport);

	// An off-screen viewport with these settings, which is drawn only when asked.
	binding::OwnedRid create_viewport() const;
	bool blends_in_linear_light() const;
	static bool splits_batches_by_modulate();
	// The video memory that the engine allocates for such a viewport.
	double get_bytes_per_texel(bool has_back_buffer) const;

	bool operator==(const ViewportSettings&) const = default;
};

// Makes the engine draw an active viewport after all its siblings.
inline void activate_last(binding::Rid viewport) {
	binding::get_rendering_server().viewport_set_active(viewport, false);
	binding::get_rendering_server().viewport_set_active(viewport, true);
}

} // namespace tiltcard::render
