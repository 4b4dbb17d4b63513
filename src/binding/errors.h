#pragma once

#include "binding/engine.h"

#include <cfloat>

namespace tiltcard::binding {

// Prints an error that begins with the class of `owner` and its path or name.
void report_error(const Object& owner, const std::string& message);
std::string describe(const Object& object);
// A value as an error should show it: text in quotes, numbers short.
std::string describe_value(const Variant& value);

// The numbers that a property or an argument accepts. Each component of a vector must be among them.
struct ValueRange {
	double min = -FLT_MAX;
	double max = FLT_MAX;

	bool contains(double value) const { return value >= static_cast<float>(min) && value <= static_cast<float>(max); }
	bool contains(vec2 value) const { return contains(value.x) && contains(value.y); }
	bool contains(const Rect& value) const { return contains(value.position) && contains(value.size); }
	bool contains(const Color& value) const {
		return contains(vec2(value.r, value.g)) && contains(vec2(value.b, value.a));
	}

	std::string get_rule_text() const;
};

// Reports a value that is out of its limits, and returns false for it.
template <class Value>
bool validate_range(const Object& owner, std::string_view name, const Value& value, const ValueRange& limits) {
	if (limits.contains(value)) [[likely]] {
		return true;
	}
	report_error(owner, std::string(name) + " cannot be " + describe_value(value) + ": " + limits.get_rule_text());
	return false;
}

} // namespace tiltcard::binding
