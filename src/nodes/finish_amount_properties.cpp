#include "nodes/finish_amount_properties.h"

#include "core/quad_layout.h"

namespace tiltcard {

using namespace binding;

namespace {

const std::array<const StringName*, FinishRecord::max_finish_count>& get_amount_names() {
	static const std::array names{&"finish_amount/0"_name, &"finish_amount/1"_name, &"finish_amount/2"_name,
	                              &"finish_amount/3"_name, &"finish_amount/4"_name, &"finish_amount/5"_name,
	                              &"finish_amount/6"_name, &"finish_amount/7"_name};
	return names;
}

} // namespace

std::vector<PropertyInfo> list_amount_properties(std::size_t finish_count) {
	std::vector<PropertyInfo> properties;
	const InspectorHint hint = InspectorHint::range("0,1,0.001");
	for (const StringName* name : std::span(get_amount_names()).first(finish_count)) {
		properties.push_back(
		    {.type = TypeTraits<float>::variant_type, .name = *name, .hint = hint.kind, .hint_text = hint.text});
	}
	return properties;
}

// The engine asks about every property that is set by name, so this compares names and builds no string.
std::optional<int> parse_amount_index(const StringName& name) {
	const auto& names = get_amount_names();
	const auto found = std::ranges::find_if(names, [&](const StringName* listed) { return *listed == name; });
	return found != names.end() ? std::optional(static_cast<int>(found - names.begin())) : std::nullopt;
}

} // namespace tiltcard
