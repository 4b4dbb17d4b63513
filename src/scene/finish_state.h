#pragma once

#include "core/quad_layout.h"
#include "scene/finish_source.h"

#include <atomic>
#include <map>

namespace tiltcard::scene {

// Counts the changes of a shared resource. Any thread may increment it, since resources load on threads.
using Revision = std::atomic<std::uint32_t>;

// The component of a TiltFinish.
struct FinishState {
	// Null if there is no shader. It compiles the shader on first use.
	const std::shared_ptr<const FinishSource>& get_source() const {
		if (!cached_source && shader) {
			cached_source = FinishSource::find_or_create(*shader);
		}
		return cached_source;
	}

	binding::Ref<binding::ShaderInclude> shader;
	mutable std::shared_ptr<const FinishSource> cached_source;
	mutable std::atomic<bool> reads_clock = false; // Known once the finish has been drawn.
	// Values of the shader's uniforms. Nil selects the default.
	std::map<binding::StringName, binding::Variant> parameters;
	bool animated = false;
	bool removes_card = false;
	float reach = 0; // In card heights.

	MaskMode mask_mode = MaskMode::none;
	binding::Ref<binding::Texture2D> mask_texture;
	Rect mask_rect{{0, 0}, {1, 1}};
	float mask_softness = 0.02F;
	bool mask_inverted = false;

	// Incremented by every change.
	mutable Revision revision = 0;
	// Incremented by the changes that alter a stack's shader code: the shader, `mask_mode` and `removes_card`.
	Revision code_revision = 0;
};

// One element of a card's `finishes`. Both members are null for an empty element.
struct FinishReference {
	binding::Ref<binding::Resource> resource;
	const FinishState* state = nullptr;

	bool operator==(const FinishReference&) const = default;
};

using FinishList = std::vector<FinishReference>;

} // namespace tiltcard::scene
