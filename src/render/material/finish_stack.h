#pragma once

#include "render/material/shader_library.h"
#include "render/material/stack_code.h"
#include "scene/finish_state.h"

namespace tiltcard::render {

// The materials of all cards that have the same finishes in the same order.
class FinishStack {
public:
	// Each changes whenever the corresponding revision of one of the finishes does.
	struct Revisions {
		std::uint32_t code = 0;
		std::uint32_t any = 0;

		bool operator==(const Revisions&) const = default;
	};

	FinishStack(const scene::FinishList& finishes, ShaderLibrary& shaders);

	// Applies the changes of the finishes. A change of a uniform rebuilds no code.
	Revisions refresh();

	// False if no finish of the stack can be drawn.
	bool has_effect() const { return !code.empty(); }
	// The material is valid until refresh() returns a new code revision.
	binding::Rid get_material(ShaderFeatures features);
	// The shaders of the materials so far stay compiled for as long as the caller holds the result.
	std::vector<std::shared_ptr<const void>> share_shaders() const;
	// In card heights.
	float get_reach() const { return max_reach; }

private:
	// Of the 16 texture units that GLES3 guarantees, the engine leaves a material 8. One is the quad buffer.
	static constexpr int max_sampler_count = 7;

	struct Entry {
		scene::FinishReference finish;
		std::shared_ptr<const scene::FinishSource> source;
		std::optional<std::string> declarations; // As last compiled.
		std::optional<int> sampler_count;        // Empty if it does not compile.
		bool is_over_limit = false;

		bool is_drawn() const { return sampler_count && !is_over_limit; }
	};

	void rebuild_code();
	// The error is the message to report for the finish.
	static std::expected<void, std::string> compile_entry(Entry& entry);
	std::string make_code(bool is_linear_light) const;
	static void reserve_samplers(Entry& entry, int& reserved_count);
	void set_uniforms(binding::Rid material) const;

	ShaderLibrary& shaders;
	std::vector<Entry> entries;
	Revisions revisions;
	std::string code;
	float max_reach = 0;
	std::map<ShaderFeatures, ShaderLibrary::Material> materials;
};

// Shares one FinishStack among equal lists of finishes, for as long as any user holds it.
class FinishStackCache {
public:
	explicit FinishStackCache(ShaderLibrary& shaders) : shaders(shaders) {}

	std::shared_ptr<FinishStack> get_stack(const scene::FinishList& finishes);

private:
	ShaderLibrary& shaders;
	std::map<std::vector<const scene::FinishState*>, std::weak_ptr<FinishStack>> stacks;
};

} // namespace tiltcard::render
