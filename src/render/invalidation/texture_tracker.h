#pragma once

#include "render/invalidation/change_counters.h"

namespace tiltcard::render {

// Detects changes to the pixels of a set of textures.
class TextureTracker {
public:
	// `texture` may be null.
	void add_texture(const binding::Texture2D& texture, ChangeCounters& change_counters);
	// For content that cannot be tracked.
	void mark_live() { has_live_texture = true; }

	// Whether one of the textures can change with no signal, so that it must be drawn in every frame.
	bool is_live() const { return has_live_texture; }
	bool shows_viewport() const { return has_viewport_texture; }
	// Whether one of them has a normal map or a specular map.
	bool has_normal_map() const { return has_light_texture; }
	bool has_any() const { return has_live_texture || !counters.empty(); }
	// Returns whether a texture has changed since the last call, or since it was added.
	bool poll();

private:
	void add_counter(const binding::Resource& resource, ChangeCounters& change_counters);

	std::vector<std::shared_ptr<const ChangeCounters::Counter>> counters;
	std::uint32_t last_sum = 0;
	bool has_live_texture = false;
	bool has_viewport_texture = false;
	bool has_light_texture = false;
};

} // namespace tiltcard::render
