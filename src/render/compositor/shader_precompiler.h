#pragma once

#include "render/compositor/render_context.h"

#include <set>

namespace tiltcard::render {

// Draws with shaders off screen before they are needed, since drivers compile a shader on its first draw.
class ShaderPrecompiler {
public:
	explicit ShaderPrecompiler(RenderContext& context) : context(context) {}

	void add_stack(const scene::FinishList& finishes);
	// The shaders of cards with no finish.
	void add_plain_shaders(const ViewportSettings& settings);
	void cancel();

	// Call it once for each drawn frame. Stacks are compiled for the settings of `viewport`.
	void draw(const binding::Viewport& viewport);

private:
	struct Job {
		std::shared_ptr<FinishStack> material_owner;
		binding::OwnedRid viewport;
		binding::OwnedRid canvas;
		binding::OwnedRid item;
	};

	void start_job(binding::Rid material, const ViewportSettings& settings,
	               std::shared_ptr<FinishStack> material_owner = {});

	RenderContext& context;
	std::vector<scene::FinishList> pending_stacks;
	// A game may unload a finish after warming it up, and load it again later.
	std::set<std::shared_ptr<const void>> retained_shaders;
	std::vector<Job> new_jobs;
	// Those that the engine draws in the current frame. They are freed in the next.
	std::vector<Job> drawing_jobs;
};

} // namespace tiltcard::render
