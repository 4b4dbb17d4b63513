#include "nodes/tilt_finish.h"

#include "binding/class_builder.h"
#include "server/card_server.h"

#include <algorithm>

namespace tiltcard {

using namespace binding;

namespace {

constexpr std::string_view parameter_prefix = "parameter/";

std::optional<StringName> parse_uniform_name(const StringName& property) {
	const std::string text = property.utf8();
	return text.starts_with(parameter_prefix) ? std::optional(StringName(text.substr(parameter_prefix.size())))
	                                          : std::nullopt;
}

bool is_finite(const Variant& value) {
	switch (value.type()) {
	case TypeTraits<double>::variant_type:
		return ValueRange().contains(value.as<double>());
	case TypeTraits<Color>::variant_type:
		return ValueRange().contains(value.as<Color>());
	case TypeTraits<vec2>::variant_type:
	case TypeTraits<vec3>::variant_type:
	case TypeTraits<vec4>::variant_type:
		return value.call("is_finite"_name).as<bool>();
	default:
		return true;
	}
}

void warm_up(const Array& array) {
	const auto finishes = parse_finishes(array);
	if (!finishes) {
		report_error(Object(), finishes.error());
		return;
	}
	// Deferred, since a loading thread may call this.
	Callable([stack = *finishes](const Variant&) {
		server::CardServer::get().connect_to_tree();
		server::CardServer::get().get_render_system().precompile(stack);
	}).call_deferred();
}

} // namespace

std::expected<scene::FinishList, std::string> parse_finishes(const Array& array) {
	scene::FinishList finishes;
	for (const Variant& item : array.items()) {
		if (!item.holds<TiltFinishHandle>()) {
			return std::unexpected("finishes cannot hold " + describe_value(item) + ": each must be a TiltFinish.");
		}
		const auto resource = item.as<Resource>();
		finishes.push_back({resource, find_component<scene::FinishState>(resource)});
	}
	if (finishes.size() > FinishRecord::max_finish_count) {
		return std::unexpected("finishes cannot hold " + std::to_string(finishes.size()) +
		                       " finishes: a stack has at most " + std::to_string(FinishRecord::max_finish_count) +
		                       ".");
	}
	return finishes;
}

void TiltFinish::bind() {
	ClassBuilder<TiltFinish> builder;
	constexpr auto on_changed = &TiltFinish::on_changed;
	builder.field<&TiltFinish::shader, &TiltFinish::on_shader_changed>("shader");
	builder.field<&TiltFinish::animated, on_changed>("animated");
	builder.field<&TiltFinish::reach, on_changed>("reach", InspectorHint::range("0,0.5,0.001"), {0, 0.5});
	builder.field<&TiltFinish::removes_card, &TiltFinish::on_code_changed>("removes_card");
	builder.group("Mask", "mask_");
	builder.field<&TiltFinish::mask_mode, &TiltFinish::on_mask_mode_changed>(
	    "mask_mode", Enumeration{"MaskMode",
	                             {"MASK_NONE", "MASK_TEXTURE", "MASK_RECTANGLE", "MASK_BRIGHTNESS"},
	                             "None,Texture,Rectangle,Brightness"});
	builder.field<&TiltFinish::mask_texture, &TiltFinish::on_mask_texture_changed>("mask_texture");
	builder.field<&TiltFinish::mask_rect, on_changed>("mask_rect");
	builder.field<&TiltFinish::mask_softness, on_changed>("mask_softness", InspectorHint::range("0,0.5,0.001"), {0, 1});
	builder.field<&TiltFinish::mask_inverted, on_changed>("mask_inverted");
	builder.method<&TiltFinish::set_parameter>("set_parameter", {"name", "value"});
	builder.method<&TiltFinish::get_parameter>("get_parameter", {"name"});
	builder.method<warm_up>("warm_up", {"finishes"});
}

void TiltFinish::on_changed() {
	++revision;
	emit_changed();
}

void TiltFinish::on_code_changed() {
	++code_revision;
	on_changed();
}

void TiltFinish::on_mask_mode_changed() {
	on_code_changed();
	notify_property_list_changed();
}

// The region of an AtlasTexture is copied to uniforms.
void TiltFinish::on_mask_texture_changed() {
	mask_connection =
	    mask_texture ? Connection(*mask_texture, "changed"_name, [this](const Variant&) { ++revision; }) : Connection();
	on_changed();
}

void TiltFinish::on_shader_changed() {
	const auto edited = [this](const Variant& /*none*/) {
		cached_source = {};
		on_code_changed();
		notify_property_list_changed();
	};
	shader_connection = shader ? Connection(*shader, "changed"_name, edited) : Connection();
	edited({});
}

bool TiltFinish::shows_property(const StringName& name) const {
	if (name == "mask_texture"_name) {
		return mask_mode == MaskMode::texture;
	}
	if (name == "mask_rect"_name || name == "mask_softness"_name) {
		return mask_mode == MaskMode::rectangle;
	}
	return name != "mask_inverted"_name || mask_mode != MaskMode::none;
}

std::vector<PropertyInfo> TiltFinish::list_uniforms() const {
	std::vector<PropertyInfo> found;
	const auto uniforms = shader ? get_source()->list_uniforms() : std::nullopt;
	for (const Variant& uniform : uniforms.value_or(std::vector<Variant>())) {
		found.push_back({.type = uniform["type"].as<VariantType>(),
		                 .name = uniform["name"].as<StringName>(),
		                 .hint = uniform["hint"].as<PropertyHint>(),
		                 .hint_text = uniform["hint_string"].as<String>()});
	}
	return found;
}

std::vector<PropertyInfo> TiltFinish::get_dynamic_properties() const {
	std::vector<PropertyInfo> properties = list_uniforms();
	// A value is saved even while its shader is broken or missing, or saving would lose it.
	for (const auto& [name, value] : parameters) {
		const auto has_name = [&name](const PropertyInfo& property) { return property.name == name; };
		if (!value.is_nil() && std::ranges::none_of(properties, has_name)) {
			properties.push_back({.type = value.type(), .name = name, .usage = usage::stored});
		}
	}
	for (PropertyInfo& property : properties) {
		const auto value = parameters.find(property.name);
		property.usage &= value != parameters.end() && !value->second.is_nil() ? ~0U : ~usage::stored;
		property.name = StringName(std::string(parameter_prefix) + property.name.utf8());
	}
	return properties;
}

bool TiltFinish::set_dynamic(const StringName& name, const Variant& value) {
	const auto uniform = parse_uniform_name(name);
	if (uniform && !is_finite(value)) {
		report_error(*this, name.utf8() + " cannot be " + describe_value(value) + ": " + ValueRange().get_rule_text());
	} else if (uniform) {
		parameters[*uniform] = value;
		on_changed();
	}
	return uniform.has_value();
}

std::optional<Variant> TiltFinish::get_dynamic(const StringName& name) const {
	const auto uniform = parse_uniform_name(name);
	return uniform.transform([this](const StringName& parameter) { return get_parameter(parameter); });
}

std::optional<Variant> TiltFinish::get_dynamic_default(const StringName& name) const {
	const auto uniform = shader ? parse_uniform_name(name) : std::nullopt;
	return uniform.transform(
	    [this](const StringName& parameter) { return get_source()->get_default_value(parameter); });
}

bool TiltFinish::accepts(const StringName& name, const Variant& value) const {
	std::string known;
	for (const PropertyInfo& uniform : list_uniforms()) {
		known += (known.empty() ? "" : ", ") + uniform.name.utf8();
		if (uniform.name != name) {
			continue;
		}
		if (value.is_nil() || value.converts_to(uniform.type)) {
			return true;
		}
		report_error(*this, name.utf8() + " cannot be " + describe_value(value) + ": it must be a " +
		                        get_type_name(uniform.type) + ".");
		return false;
	}
	report_error(*this, "it has no parameter " + describe_value(name) + ": its shader's uniforms are [" + known + "].");
	return false;
}

void TiltFinish::set_parameter(const StringName& name, const Variant& value) {
	const auto known = parameters.find(name);
	// An animated parameter is checked once.
	const bool is_like_last = known != parameters.end() && known->second.type() == value.type();
	if (is_like_last || accepts(name, value)) {
		set_dynamic(StringName(std::string(parameter_prefix) + name.utf8()), value);
	}
}

Variant TiltFinish::get_parameter(const StringName& name) const {
	if (const auto value = parameters.find(name); value != parameters.end() && !value->second.is_nil()) {
		return value->second;
	}
	return shader ? get_source()->get_default_value(name) : Variant();
}

} // namespace tiltcard
