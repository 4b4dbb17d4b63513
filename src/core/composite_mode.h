#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tiltcard {

// Both have the values of CanvasItemMaterial's enums. `disabled` exists only in shaders.
enum class BlendMode : std::uint8_t { mix, add, subtract, multiply, premultiplied, disabled };
enum class LightMode : std::uint8_t { normal, unshaded, light_only };

// The words of `render_mode`, by value.
constexpr std::array<std::string_view, 6> blend_mode_names{"blend_mix", "blend_add",          "blend_sub",
                                                           "blend_mul", "blend_premul_alpha", "blend_disabled"};
constexpr std::array<std::string_view, 3> light_mode_names{"", "unshaded", "light_only"};

// How a canvas item combines with what is under it, and with the lights.
struct CompositeMode {
	BlendMode blend = BlendMode::mix;
	LightMode light = LightMode::normal;

	// These modes would leave a transparent region unchanged, so theirs is cleared to white.
	bool is_darkening() const { return blend == BlendMode::subtract || blend == BlendMode::multiply; }

	auto operator<=>(const CompositeMode&) const = default;
};

} // namespace tiltcard
