#include "binding/errors.h"

#include "binding/engine.h"

#include <cstdio>

namespace tiltcard::binding {

namespace {

std::string format_number(double value) {
	std::array<char, 32> text{};
	const int length = std::snprintf(text.data(), text.size(), "%.7g", std::isnan(value) ? NAN : value);
	return {text.data(), static_cast<std::size_t>(length)};
}

std::string get_object_name(const Object& object) {
	if (const auto node = object.as<Node>()) {
		return node.is_inside_tree() ? Variant(node).call("get_path"_name).to_string() : node.get_name().utf8();
	}
	if (const auto resource = object.as<Resource>()) {
		const std::string path = resource.get_path().utf8();
		return path.empty() ? resource.get_name().utf8() : path;
	}
	return {};
}

} // namespace

std::string describe(const Object& object) {
	const std::string name = get_object_name(object);
	return object.get_class_name().utf8() + (name.empty() ? "" : " '" + name + "'");
}

std::string describe_value(const Variant& value) {
	switch (value.type()) {
	case GDEXTENSION_VARIANT_TYPE_FLOAT:
		return format_number(value.as<double>());
	case GDEXTENSION_VARIANT_TYPE_STRING:
	case GDEXTENSION_VARIANT_TYPE_STRING_NAME:
		return '"' + value.to_string() + '"';
	default:
		return value.to_string();
	}
}

void report_error(const Object& owner, const std::string& message) {
	print_error((owner ? describe(owner) : "TiltCard") + ": " + message);
}

std::string ValueRange::get_rule_text() const {
	if (max < FLT_MAX) {
		return "it must be from " + format_number(min) + " to " + format_number(max) + ".";
	}
	return min > -FLT_MAX ? "it must be finite and at least " + format_number(min) + "." : "it must be finite.";
}

} // namespace tiltcard::binding
