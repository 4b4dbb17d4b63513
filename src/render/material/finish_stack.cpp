#include "render/material/finish_stack.h"

#include "binding/errors.h"
#include "scene/card_texture.h"

#include <ranges>

namespace tiltcard::render {

using namespace binding;

namespace {

// The server would turn a Color into linear light under HDR 2D, and it takes textures as RIDs.
Variant to_uniform_value(const Variant& value) {
	if (value.type() == TypeTraits<Color>::variant_type) {
		return value.as<Color>().channels();
	}
	if (value.type() == TypeTraits<Object>::variant_type) {
		const auto resource = value.as<Resource>();
		return resource ? Variant(resource.get_rid()) : Variant();
	}
	return value;
}

// An AtlasTexture is a part of another texture, and may have a clear margin.
scene::TextureRegion find_mask_region(const scene::FinishState& finish) {
	const Rect unit{{}, vec2(1)};
	const Ref<Texture2D>& texture = finish.mask_texture;
	if (finish.mask_mode != MaskMode::texture || !texture) {
		return {.target = finish.mask_mode == MaskMode::texture ? unit : finish.mask_rect, .texels = unit};
	}
	return scene::TextureRegion::create({.texture = texture, .placement = {unit, {{}, texture->get_size()}}})
	    .value_or(scene::TextureRegion{texture->get_rid(), unit, unit});
}

} // namespace

std::shared_ptr<FinishStack> FinishStackCache::get_stack(const scene::FinishList& finishes) {
	const auto key = finishes | std::views::transform(&scene::FinishReference::state) | std::ranges::to<std::vector>();
	std::shared_ptr<FinishStack> stack = stacks[key].lock();
	if (!stack) {
		std::erase_if(stacks, [](const auto& entry) { return entry.second.expired(); });
		stacks[key] = stack = std::make_shared<FinishStack>(finishes, shaders);
	}
	return stack;
}

FinishStack::FinishStack(const scene::FinishList& finishes, ShaderLibrary& shaders) : shaders(shaders) {
	for (const scene::FinishReference& finish : finishes) {
		entries.push_back({.finish = finish});
	}
}

FinishStack::Revisions FinishStack::refresh() {
	Revisions current{1, 1};
	for (const Entry& entry : entries) {
		if (const scene::FinishState* finish = entry.finish.state) {
			current = {current.code + finish->code_revision, current.any + finish->revision};
		}
	}
	if (current == revisions) [[likely]] {
		return revisions;
	}
	if (current.code != revisions.code) {
		rebuild_code();
	}
	revisions = current;
	max_reach = 0;
	for (const Entry& entry : entries | std::views::filter(&Entry::is_drawn)) {
		max_reach = std::max(max_reach, entry.finish.state->reach);
	}
	for (const ShaderLibrary::Material& material : materials | std::views::values) {
		set_uniforms(material.rid);
	}
	return revisions;
}

// Each finish is compiled alone, so that a broken one is named and the others are still drawn.
std::expected<void, std::string> FinishStack::compile_entry(Entry& entry) {
	const scene::FinishState& finish = *entry.finish.state;
	entry.source = finish.get_source();
	const scene::FinishSource::Analysis analysis =
	    entry.source ? entry.source->analyze(false) : scene::FinishSource::Analysis();
	if (std::exchange(entry.declarations, analysis.declarations) == analysis.declarations) {
		return {};
	}
	entry.sampler_count = analysis.sampler_count;
	finish.revision += finish.reads_clock.exchange(analysis.reads_clock) != analysis.reads_clock ? 1 : 0;
	if (!entry.source) {
		return std::unexpected("shader cannot be empty: it must be a .gdshaderinc file that defines finish().");
	}
	if (!entry.sampler_count) {
		return std::unexpected("the shader " + describe(*finish.shader) +
		                       " does not compile: it must define vec4 finish(FinishInput card, sampler2D art).");
	}
	return {};
}

void FinishStack::reserve_samplers(Entry& entry, int& reserved_count) {
	const int total =
	    reserved_count + entry.sampler_count.value_or(0) + (entry.finish.state->mask_mode == MaskMode::texture ? 1 : 0);
	if (total > max_sampler_count && !entry.is_over_limit) {
		report_error(*entry.finish.resource, "its stack cannot read " + std::to_string(total) +
		                                         " textures: a stack has at most " + std::to_string(max_sampler_count) +
		                                         ", masks included. Cards are drawn without this finish.");
	}
	entry.is_over_limit = total > max_sampler_count;
	reserved_count = entry.is_over_limit ? reserved_count : total;
}

void FinishStack::rebuild_code() {
	int reserved_count = 0;
	for (Entry& entry : entries) {
		if (entry.finish.state == nullptr) {
			continue;
		}
		if (const auto compiled = compile_entry(entry); !compiled) {
			report_error(*entry.finish.resource, compiled.error() + " Cards are drawn without this finish.");
		}
		if (entry.sampler_count) {
			reserve_samplers(entry, reserved_count);
		}
	}
	if (std::string new_code = make_code(false); new_code != code) {
		code = std::move(new_code);
		materials.clear();
	}
}

std::string FinishStack::make_code(bool is_linear_light) const {
	std::vector<StackCodeEntry> code_entries;
	// Finishes that remove the card run last, so that they remove any glow around it too.
	for (const bool removes_card : {false, true}) {
		for (std::size_t index = 0; index < entries.size(); ++index) {
			const Entry& entry = entries[index];
			if (entry.is_drawn() && entry.finish.state->removes_card == removes_card) {
				code_entries.emplace_back(index, entry.source->analyze(is_linear_light).declarations,
				                          entry.finish.state->mask_mode);
			}
		}
	}
	return code_entries.empty() ? "" : make_stack_code(code_entries);
}

Rid FinishStack::get_material(ShaderFeatures features) {
	if (has_effect() && !materials.contains(features)) {
		const auto sources = entries | std::views::filter(&Entry::is_drawn) | std::views::transform(&Entry::source) |
		                     std::ranges::to<ShaderLibrary::Sources>();
		if (auto created = shaders.create_material(features, features.linear_light ? make_code(true) : code, sources)) {
			set_uniforms(materials.emplace(features, std::move(*created)).first->second.rid);
		} else {
			// Finishes that compile alone can still exceed a limit of the engine together.
			report_error(*std::ranges::find_if(entries, &Entry::is_drawn)->finish.resource,
			             "its stack does not compile. Cards are drawn without these finishes.");
			code.clear();
		}
	}
	return has_effect() ? Rid(materials.at(features).rid) : shaders.get_plain_material(features);
}

std::vector<std::shared_ptr<const void>> FinishStack::share_shaders() const {
	std::vector<std::shared_ptr<const void>> shared_shaders;
	for (const ShaderLibrary::Material& material : materials | std::views::values) {
		shared_shaders.push_back(material.shader);
	}
	return shared_shaders;
}

void FinishStack::set_uniforms(Rid material) const {
	for (std::size_t index = 0; index < entries.size(); ++index) {
		if (!entries[index].is_drawn()) {
			continue;
		}
		const auto set_uniform = [&](const std::string& name, const Variant& value) {
			get_rendering_server().material_set_param(material, StringName(get_name_prefix(index) + name),
			                                          to_uniform_value(value));
		};
		const scene::FinishState& finish = *entries[index].finish.state;
		for (const auto& [name, value] : finish.parameters) {
			set_uniform(name.utf8(), value);
		}
		const scene::TextureRegion mask = find_mask_region(finish);
		set_uniform("finish_mask_texture", mask.texture ? Variant(mask.texture) : Variant());
		set_uniform("finish_mask_rect", vec4(mask.target.position, mask.target.size));
		set_uniform("finish_mask_source", vec4(mask.texels.position, mask.texels.size) / vec4(mask.size, mask.size));
		set_uniform("finish_mask_style", vec2(finish.mask_softness, finish.mask_inverted ? 1 : 0));
	}
}

} // namespace tiltcard::render
