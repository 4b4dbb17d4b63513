#pragma once

// The dynamic properties `finish_amount/<index>`.

#include "binding/instance.h"

namespace tiltcard {

std::vector<binding::PropertyInfo> list_amount_properties(std::size_t finish_count);
// Returns nothing for the name of any other property.
std::optional<int> parse_amount_index(const binding::StringName& name);

} // namespace tiltcard
