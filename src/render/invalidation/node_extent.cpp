#include "render/invalidation/node_extent.h"

#include "binding/connection.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

namespace {

float get_float(const Object& object, const StringName& property) {
	return object.get(property).as<float>();
}

vec2 get_texture_size(const Variant& texture) {
	const auto picture = texture.as<Texture2D>();
	return picture ? picture.get_size() : vec2(0);
}

float measure_label_margin(const Object& settings) {
	const auto stacked = [&](const StringName& count, const auto& reach_at) {
		float sum = 0;
		for (int index = 0; index < settings.get(count).as<int>(); ++index) {
			sum += reach_at(index);
		}
		return sum;
	};
	const Variant target(settings);
	const float outlines = stacked("stacked_outline_count"_name, [&](int index) {
		return target.call("get_stacked_outline_size"_name, index).as<float>();
	});
	const float shadows = stacked("stacked_shadow_count"_name, [&](int index) {
		return target.call("get_stacked_shadow_outline_size"_name, index).as<float>() +
		       get_max_component(target.call("get_stacked_shadow_offset"_name, index).as<vec2>());
	});
	return get_float(settings, "outline_size"_name) + get_float(settings, "shadow_size"_name) +
	       get_max_component(settings.get("shadow_offset"_name).as<vec2>()) + outlines + shadows;
}

// How far glyphs reach past the box of their line.
float measure_font_margin(const Font& font, float font_size) {
	// Italics and accents.
	float margin = std::max(3.0F, 0.2F * font_size);
	for (auto variation = font.as<FontVariation>(); variation;
	     variation = variation.get_base_font()->as<FontVariation>()) {
		for (const StringName* spacing : {&"spacing_top"_name, &"spacing_bottom"_name, &"spacing_glyph"_name}) {
			margin -= std::min(get_float(variation, *spacing), 0.0F);
		}
		const auto transform = variation.get("variation_transform"_name).as<Affine>();
		const mat2 distortion = transform.basis - mat2(1);
		margin += get_max_component(transform.origin) +
		          font_size * (get_max_component(distortion[0]) + get_max_component(distortion[1]) +
		                       1.5F * std::abs(get_float(variation, "baseline_offset"_name)));
	}
	return margin;
}

float measure_text_margin(const Control& control) {
	if (const auto settings = control.get("label_settings"_name).as<Object>()) {
		const auto font = settings.get("font"_name).as<Ref<Font>>();
		return measure_label_margin(settings) +
		       measure_font_margin(*(font ? font : control.get_theme_font("font"_name, StringName())),
		                           get_float(settings, "font_size"_name));
	}
	const auto constant = [&](const StringName& name) {
		return static_cast<float>(std::abs(control.get_theme_constant(name, StringName())));
	};
	return measure_font_margin(*control.get_theme_font("font"_name, StringName()),
	                           static_cast<float>(control.get_theme_font_size("font_size"_name, StringName()))) +
	       constant("outline_size"_name) + constant("shadow_outline_size"_name) +
	       std::max(constant("shadow_offset_x"_name), constant("shadow_offset_y"_name));
}

// Tags and effects can move glyphs by any distance.
NodeExtent measure_rich_text(const RichTextLabel& label) {
	if (label.is_clipping_contents()) {
		return {get_local_rect(label)};
	}
	const Rect content{{}, vec2(label.get_content_width(), label.get_content_height())};
	// Effects such as a wave move glyphs by about a line's height.
	constexpr float effect_reach = 16;
	return {get_local_rect(label).merged(content).grown(measure_text_margin(label) + effect_reach), false};
}

// A texture that keeps its size spills out of a Control that ignores that size.
Rect measure_texture_control(const Control& control, const NodeClassInfo& class_info) {
	constexpr int stretch_keep = 2;
	constexpr int stretch_keep_centered = 3;
	const Rect rect = get_local_rect(control);
	const int stretch = control.get("stretch_mode"_name).as<int>();
	vec2 spill = glm::abs(control.get("texture_progress_offset"_name).as<vec2>());
	for (const StringName& property : class_info.texture_properties) {
		if (stretch == stretch_keep || stretch == stretch_keep_centered) {
			spill = glm::max(spill, get_texture_size(control.get(property)) - rect.size);
		}
	}
	return rect.grown(spill);
}

Rect measure_animated_sprite(const CanvasItem& sprite) {
	const vec2 size = get_texture_size(get_frame_texture(sprite));
	const vec2 centering = sprite.get("centered"_name).as<bool>() ? size / 2.0F : vec2(0);
	return size != vec2(0) ? Rect{sprite.get("offset"_name).as<vec2>() - centering, size}.grown(1) : Rect();
}

Rect get_point_bounds(const Variant& points, vec2 offset, float margin) {
	Rect extent;
	for (const Variant& point : points.items()) {
		extent = extent.merged(Rect{point.as<vec2>() + offset, {}}.grown(margin));
	}
	return extent;
}

NodeExtent measure_polygon(const CanvasItem& polygon) {
	const float border = polygon.get("invert_enabled"_name).as<bool>() ? get_float(polygon, "invert_border"_name) : 0;
	return {get_point_bounds(polygon.get("polygon"_name), polygon.get("offset"_name).as<vec2>(), border + 1),
	        Variant(polygon).call("get_bone_count"_name).as<int>() == 0};
}

Rect measure_line(const CanvasItem& line) {
	const float half_width = get_float(line, "width"_name) / 2;
	return get_point_bounds(line.get("points"_name), {}, half_width * (1 + get_float(line, "sharp_limit"_name)) + 2);
}

Rect measure_cpu_particles(const CanvasItem& particles) {
	const float lifetime = get_float(particles, "lifetime"_name);
	const float fall_factor = lifetime * lifetime / 2;
	const float acceleration = std::abs(get_float(particles, "linear_accel_max"_name)) +
	                           std::abs(get_float(particles, "radial_accel_max"_name)) +
	                           std::abs(get_float(particles, "tangential_accel_max"_name));
	const float sprite = std::max(get_max_component(get_texture_size(particles.get("texture"_name))), 1.0F);
	const float radius = std::abs(get_float(particles, "initial_velocity_max"_name)) * lifetime +
	                     acceleration * fall_factor + sprite * get_float(particles, "scale_amount_max"_name) +
	                     std::max(get_float(particles, "emission_sphere_radius"_name),
	                              get_float(particles, "emission_ring_radius"_name));
	const Rect source = get_point_bounds(particles.get("emission_points"_name), {}, 1)
	                        .merged(Rect().grown(particles.get("emission_rect_extents"_name).as<vec2>() + 1.0F));
	const Rect start = source.grown(radius);
	return start.merged({start.position + particles.get("gravity"_name).as<vec2>() * fall_factor, start.size});
}

Rect measure_tiles(const CanvasItem& layer) {
	const auto tile_set = layer.get("tile_set"_name).as<Object>();
	if (!tile_set) {
		return {};
	}
	const Variant map(layer);
	const Rect regions = map.call("get_used_rect"_name).as<Rect>();
	const Rect centres = get_mapped_bounds(
	    regions, [&](vec2 region) { return map.call("map_to_local"_name, ivec2(region)).as<vec2>(); });
	// Tiles may be larger than their cells.
	return centres.grown(2.0F * tile_set.get("tile_size"_name).as<vec2>());
}

} // namespace

Variant get_frame_texture(const CanvasItem& sprite) {
	const Variant frames = sprite.get("sprite_frames"_name);
	const Variant animation = sprite.get("animation"_name);
	const bool has_animation = frames.as<Object>() && frames.call("has_animation"_name, animation).as<bool>();
	return has_animation ? frames.call("get_frame_texture"_name, animation, sprite.get("frame"_name)) : Variant();
}

NodeExtent measure_extent(const CanvasItem& node, const NodeClassInfo& class_info) {
	using Shape = NodeClassInfo::Shape;
	const Control control(node.get_pointer());
	switch (class_info.shape) {
	case Shape::nothing:
	case Shape::canvas_group:
	case Shape::back_buffer_copy:
		return {};
	case Shape::control:
		return {get_local_rect(control), class_info.is_built_in};
	case Shape::text:
		// From Godot 4.7, a maximum size can make a Control smaller than its text, which may then spill either way.
		return {get_local_rect(control).grown(glm::max(control.get_minimum_size() - control.get_size(), 0.0F) +
		                                      measure_text_margin(control))};
	case Shape::rich_text:
		return measure_rich_text(RichTextLabel(node.get_pointer()));
	case Shape::picture:
		return {measure_texture_control(control, class_info)};
	case Shape::slider:
		return {get_local_rect(control).grown(
		    get_max_component(get_texture_size(control.get_theme_icon("grabber"_name, StringName()))))};
	case Shape::sprite:
		// Its rectangle is rounded to whole pixels.
		return {Sprite2D(node.get_pointer()).get_rect().grown(1)};
	case Shape::animated_sprite:
		return {measure_animated_sprite(node)};
	case Shape::polygon:
		return measure_polygon(node);
	case Shape::line:
		return {measure_line(node), !node.get("width_curve"_name).as<Object>()};
	case Shape::gpu_particles:
		return {node.get("visibility_rect"_name).as<Rect>(), false};
	case Shape::cpu_particles:
		return {measure_cpu_particles(node), false};
	case Shape::notifier:
		return {node.get("rect"_name).as<Rect>()};
	case Shape::tiles:
		return {measure_tiles(node), false};
	case Shape::card:
		return {scene::get_card(node)->output.bounds};
	case Shape::unknown:
		break;
	}
	return {.is_exact = false};
}

float measure_stylebox_margin(const StyleBox& stylebox, vec2 size) {
	const auto widest = [&](std::initializer_list<const StringName*> properties) {
		float found = 0;
		for (const StringName* property : properties) {
			found = std::max(found, get_float(stylebox, *property));
		}
		return found;
	};
	const float expansion = widest({&"expand_margin_left"_name, &"expand_margin_top"_name, &"expand_margin_right"_name,
	                                &"expand_margin_bottom"_name, &"grow_begin"_name, &"grow_end"_name});
	const float shadow = get_float(stylebox, "shadow_size"_name);
	const float shadow_offset = shadow > 0 ? get_max_component(stylebox.get("shadow_offset"_name).as<vec2>()) : 0;
	const float margin = expansion + shadow + shadow_offset + get_float(stylebox, "anti_aliasing_size"_name) / 2;
	const vec2 half_size = vec2(size.y, size.x) / 2.0F + margin;
	return margin + get_max_component(stylebox.get("skew"_name).as<vec2>() * half_size);
}

namespace {

// Returns the rectangle around all that the visible descendants of `node` are known to draw.
Rect measure_children(const CanvasItem& node, NodeClassTable& classes) {
	Rect extent;
	for_each_child_item(node, [&](const CanvasItem& child) {
		const NodeClassInfo& class_info = classes.get_info(child);
		const bool is_effect = class_info.is_particles() || class_info.shape == NodeClassInfo::Shape::notifier;
		if (child.is_visible() && !is_effect) {
			const bool is_box = class_info.is_control && class_info.shape != NodeClassInfo::Shape::nothing;
			Rect own = is_box ? get_local_rect(Control(child.get_pointer())) : measure_extent(child, class_info).rect;
			own = class_info.shape == NodeClassInfo::Shape::sprite ? Sprite2D(child.get_pointer()).get_rect() : own;
			const Rect whole = own.merged(measure_children(child, classes));
			extent = whole.has_area() ? extent.merged(child.get_transform() * whole) : extent;
		}
	});
	return extent;
}

} // namespace

Rect measure_card_content(const scene::CardState& card, NodeClassTable& classes) {
	const Rect content = measure_children(card.node, classes);
	return content.has_area() ? content : card.textures[std::to_underlying(Side::back)].placement.target;
}

bool has_scripted_drawing(const CanvasItem& node) {
	if (node.has_script_method("_draw"_name) || node.has_script_method("_notification"_name)) {
		return true;
	}
	if (!node.has_connections("draw"_name)) {
		return false;
	}
	const std::vector<Variant> links = node.get_signal_connection_list("draw"_name).items();
	return std::ranges::any_of(
	    links, [](const Variant& link) { return !link["callable"].as<Callable>().is_owned_by_library(); });
}

} // namespace tiltcard::render
