#pragma once

#include "binding/connection.h"
#include "core/shader_text.h"

#include <unordered_map>

namespace tiltcard::render {

// Classifies materials cheaply enough to poll: a shader's code is scanned once for each change.
class MaterialClassifier {
public:
	// `material` may be null.
	MaterialTraits classify(const binding::Material& material);

private:
	struct Entry {
		binding::Weak<binding::Shader> shader;
		binding::Connection connection;
		bool is_stale = true;
		MaterialTraits traits;
	};

	MaterialTraits classify_shader(const binding::Shader& shader);

	std::unordered_map<std::uint64_t, Entry> entries;
	std::size_t sweep_threshold = 0;
};

} // namespace tiltcard::render
