#include "render/compositor/shader_precompiler.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

void ShaderPrecompiler::add_stack(const scene::FinishList& finishes) {
	if (!std::ranges::contains(pending_stacks, finishes)) {
		pending_stacks.push_back(finishes);
	}
}

void ShaderPrecompiler::add_plain_shaders(const ViewportSettings& settings) {
	for (const bool regions : {false, true}) {
		start_job(context.shaders.get_plain_material({settings.blends_in_linear_light(), false, regions}), settings);
	}
	start_job(context.shaders.get_clear_material(), settings);
}

void ShaderPrecompiler::cancel() {
	pending_stacks.clear();
	new_jobs.clear();
	drawing_jobs.clear();
	retained_shaders.clear();
}

void ShaderPrecompiler::draw(const Viewport& viewport) {
	for (const scene::FinishList& finishes : std::exchange(pending_stacks, {})) {
		const std::shared_ptr<FinishStack> stack = context.finish_stacks.get_stack(finishes);
		stack->refresh();
		const ViewportSettings settings = ViewportSettings::read_from(viewport);
		add_plain_shaders(settings);
		for (const bool extras : {false, true}) {
			for (const bool regions : {false, true}) {
				start_job(stack->get_material({settings.blends_in_linear_light(), extras, regions}), settings, stack);
			}
		}
		retained_shaders.insert_range(stack->share_shaders());
	}
	drawing_jobs = std::exchange(new_jobs, {});
}

void ShaderPrecompiler::start_job(Rid material, const ViewportSettings& settings,
                                  std::shared_ptr<FinishStack> material_owner) {
	constexpr int side_length = 4;
	const RenderingServer& server = get_rendering_server();
	Job& job =
	    new_jobs.emplace_back(std::move(material_owner), settings.create_viewport(), OwnedRid(server.canvas_create()));
	job.item = scene::create_canvas_item(job.canvas);
	server.viewport_attach_canvas(job.viewport, job.canvas);
	server.viewport_set_size(job.viewport, side_length, side_length);
	server.viewport_set_update_mode(job.viewport, RenderingServer::ViewportUpdateMode::once);
	server.canvas_item_set_material(job.item, material);
	server.canvas_item_set_default_texture_filter(job.item, scene::to_server_enum(TextureFilter::linear));
	server.canvas_item_add_texture_rect(job.item, QuadBuffer::get_slot_rect(0), Rid(), false, Color::white(), false);
}

} // namespace tiltcard::render
