#include "render/invalidation/texture_tracker.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

namespace {

bool emits_changed(const StringName& class_name) {
	const std::array classes{&"CompressedTexture2D"_name, &"ImageTexture"_name,        &"AtlasTexture"_name,
	                         &"CanvasTexture"_name,       &"DPITexture"_name,          &"GradientTexture1D"_name,
	                         &"GradientTexture2D"_name,   &"CurveTexture"_name,        &"CurveXYZTexture"_name,
	                         &"NoiseTexture2D"_name,      &"PlaceholderTexture2D"_name};
	return std::ranges::any_of(classes, [&](const StringName* listed) { return *listed == class_name; });
}

} // namespace

void TextureTracker::add_texture(const Texture2D& texture, ChangeCounters& change_counters) {
	if (!texture) {
		return;
	}
	const StringName class_name = texture.get_class_name();
	has_viewport_texture = has_viewport_texture || class_name == "ViewportTexture"_name;
	if (!emits_changed(class_name) || !texture.get_script().is_nil()) {
		mark_live();
		return;
	}
	add_counter(texture, change_counters);
	// These two emit nothing when their gradient changes.
	if (class_name == "GradientTexture1D"_name || class_name == "GradientTexture2D"_name) {
		add_counter(texture.get("gradient"_name).as<Resource>(), change_counters);
	}
	if (class_name == "CanvasTexture"_name) {
		has_light_texture = has_light_texture || texture.get("normal_texture"_name).as<Object>() ||
		                    texture.get("specular_texture"_name).as<Object>();
	}
	if (class_name == "AtlasTexture"_name || class_name == "CanvasTexture"_name) {
		const StringName& property = class_name == "AtlasTexture"_name ? "atlas"_name : "diffuse_texture"_name;
		add_texture(texture.get(property).as<Texture2D>(), change_counters);
	}
}

void TextureTracker::add_counter(const Resource& resource, ChangeCounters& change_counters) {
	if (resource) {
		last_sum += counters.emplace_back(change_counters.get_counter(resource))->value;
	}
}

bool TextureTracker::poll() {
	std::uint32_t sum = 0;
	for (const auto& counter : counters) {
		sum += counter->value;
	}
	return std::exchange(last_sum, sum) != sum;
}

} // namespace tiltcard::render
