#include "render/invalidation/node_tracker.h"

#include "render/invalidation/node_extent.h"
#include "scene/canvas_items.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

namespace {

std::string remove_line_breaks(std::string text) {
	std::erase_if(text, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; });
	return text;
}

// Tracks the images of [img] tags. Returns false if there may be others: a label does not list those that code has
// added, but each is a space in its parsed text, which then differs from its `text` less the tags.
bool track_inline_images(const RichTextLabel& label, TextureTracker& textures, ChangeCounters& change_counters) {
	const std::string text = label.atr(label.get_text(), StringName()).utf8();
	const bool has_tags = label.is_using_bbcode();
	std::string expected;
	for (std::size_t index = 0; index < text.size(); ++index) {
		const std::size_t tag_end = has_tags && text[index] == '[' ? text.find(']', index) : std::string::npos;
		if (tag_end == std::string::npos) {
			expected += text[index];
		} else if (text.compare(std::exchange(index, tag_end), 4, "[img") == 0) {
			const std::string path = text.substr(index + 1, text.find('[', index) - index - 1);
			const Ref<Resource> image = get_singleton<ResourceLoader>().get_cached_ref(path);
			if (!image) {
				return false;
			}
			textures.add_texture(image->as<Texture2D>(), change_counters);
			expected += ' ';
			index += path.size();
		}
	}
	return remove_line_breaks(label.get_parsed_text().utf8()) == remove_line_breaks(expected);
}

// `font` may be null. Its fallbacks count too.
bool is_lcd_font(const Font& font) {
	const Ref<TextServer> server = get_singleton<TextServerManager>().get_primary_interface();
	return font && std::ranges::any_of(font.get_rids().items(), [&](const Variant& rid) {
		       return server->font_get_antialiasing(rid.as<Rid>()) == TextServer::FontAntialiasing::lcd;
	       });
}

} // namespace

NodeTracker::NodeTracker(const CanvasItem& node, TrackingContext& context)
    : node(node), context(context), class_info(context.classes.get_info(node)), inner_card(scene::get_card(node)),
      has_children(node.get_child_count(true) > 0), has_top_level_flag(node.is_set_as_top_level()) {
	inspect_theme();
	inspect_drawing();
	state = read_polled_state({});
	is_interpolated = node.is_physics_interpolated_and_enabled();
}

void NodeTracker::connect_signals() {
	connections[0] = Connection(node, "draw"_name, make_flag_setter(was_redrawn));
	if (!class_info.styleboxes.empty() || !class_info.icons.empty()) {
		connections[1] = Connection(node, "theme_changed"_name, make_flag_setter(was_themed));
	}
}

// A property is read only where it can affect the image.
NodeTracker::PolledState NodeTracker::read_polled_state(PollOptions options) const {
	if (!node.is_visible()) {
		return {};
	}
	const Ref<Material> material = node.get_material();
	const ClipChildrenMode clip_children =
	    has_drawing() || has_children ? node.get_clip_children_mode() : ClipChildrenMode::disabled;
	return {.placement = class_info.is_control ? Affine{.origin = Control(node.get_pointer()).get_position()}
	                                           : node.get_transform(),
	        .modulate = node.get_modulate(),
	        .self_modulate = has_drawing() ? node.get_self_modulate() : Color(),
	        .material = material->get_pointer(),
	        .z_index = node.get_z_index(),
	        .clip_children = clip_children,
	        .visibility_layer = node.get_visibility_layer(),
	        .light_mask = has_drawing() ? node.get_light_mask() : 0,
	        .inner_revision = inner_card != nullptr ? inner_card->output.revision : 0,
	        .material_traits = material ? context.materials.classify(*material) : MaterialTraits(),
	        .is_visible = true,
	        .is_z_absolute = options.has_z_offset && !node.is_z_relative(),
	        .uses_parent_material = options.has_material && node.get_use_parent_material(),
	        .is_behind_parent = node.is_draw_behind_parent_enabled(),
	        .sorts_by_y = (has_children || clip_children != ClipChildrenMode::disabled) && node.is_y_sort_enabled(),
	        .blocks_signals = node.is_blocking_signals()};
}

void NodeTracker::read_optional_state(PollOptions options) {
	const PolledState current = read_polled_state(options);
	state.is_z_absolute = current.is_z_absolute;
	state.uses_parent_material = current.uses_parent_material;
}

NodeTracker::Change NodeTracker::poll(PollOptions options) {
	const PolledState current = read_polled_state(options);
	const bool has_own_texture_changed = own_textures.poll();
	const bool has_texture_changed = theme_textures.poll() || has_own_texture_changed;
	if (current == state && !was_redrawn && !has_texture_changed && !state.blocks_signals) [[likely]] {
		return Change::none;
	}
	const PolledState previous = std::exchange(state, current);
	// A change of `top_level` redraws the node.
	if (node.is_set_as_top_level() != has_top_level_flag) {
		return Change::structure;
	}
	const bool may_have_changed = has_texture_changed || previous.blocks_signals || current.blocks_signals;
	// The margin of a skewed style follows the size.
	if (was_themed || may_have_changed ||
	    (was_redrawn && theme_margin > 0 && Control(node.get_pointer()).get_size() != themed_size)) {
		inspect_theme();
	}
	if (was_redrawn || may_have_changed || inner_card != nullptr) {
		const bool had_drawing = has_drawing();
		inspect_drawing();
		state = has_drawing() == had_drawing ? state : read_polled_state(options);
	}
	was_themed = was_redrawn = false;
	local_transform = node.get_transform() * visual_offset;
	is_interpolated = node.is_physics_interpolated_and_enabled();
	const bool has_mask_changed =
	    previous.clip_children != current.clip_children ||
	    (is_mask() && (previous.material != current.material || previous.sorts_by_y != current.sorts_by_y));
	return has_mask_changed ? Change::mask : Change::pixels;
}

void NodeTracker::inspect_theme() {
	const Control control(node.get_pointer());
	TextureTracker textures;
	theme_margin = 0;
	max_icon_size = {};
	has_scripted_style = false;
	for (const StringName& name : class_info.styleboxes) {
		if (const Ref<StyleBox> stylebox = control.get_theme_stylebox(name, StringName())) {
			// A scripted stylebox may draw anything.
			has_scripted_style = has_scripted_style || !stylebox->get_script().is_nil();
			textures.add_texture(stylebox->get("texture"_name).as<Texture2D>(), context.change_counters);
			theme_margin = std::max(theme_margin, measure_stylebox_margin(*stylebox, control.get_size()));
		}
	}
	for (const StringName& name : class_info.icons) {
		if (const Ref<Texture2D> icon = control.get_theme_icon(name, StringName())) {
			textures.add_texture(*icon, context.change_counters);
			max_icon_size = glm::max(max_icon_size, icon->get_size());
		}
	}
	theme_textures = std::move(textures);
	themed_size = theme_margin > 0 ? control.get_size() : vec2(0);
}

void NodeTracker::inspect_drawing() {
	// The old tracker lives until the new one is built, so that shared connections are kept.
	TextureTracker textures;
	for (const StringName& property : class_info.texture_properties) {
		textures.add_texture(node.get(property).as<Texture2D>(), context.change_counters);
	}
	if (class_info.shape == NodeClassInfo::Shape::rich_text &&
	    !track_inline_images(RichTextLabel(node.get_pointer()), textures, context.change_counters)) {
		textures.mark_live();
	}
	if (class_info.shape == NodeClassInfo::Shape::animated_sprite) {
		textures.add_texture(get_frame_texture(node).as<Texture2D>(), context.change_counters);
	}
	own_textures = std::move(textures);
	filter = own_textures.has_any() ? scene::resolve_texture_filter(node) : TextureFilter();
	group_margin = class_info.shape == NodeClassInfo::Shape::canvas_group ? node.get("fit_margin"_name).as<float>() : 0;
	cached_has_lcd_font.reset();
	is_scripted = has_scripted_drawing(node);
	measured_extent = measure_extent(node, class_info);
	visual_offset = scene::get_visual_offset(node).value_or(Affine());
	local_transform = node.get_transform() * visual_offset;
	// An inner card clips its face before it is tilted.
	const Control control(node.get_pointer());
	const bool clips = class_info.is_control && inner_card == nullptr && control.is_clipping_contents();
	clip_rect = clips ? std::optional(get_local_rect(control)) : std::nullopt;
}

bool NodeTracker::has_lcd_font() {
	if (!cached_has_lcd_font) {
		const auto label_settings = class_info.fonts.empty() ? Object() : node.get("label_settings"_name).as<Object>();
		cached_has_lcd_font = (label_settings && is_lcd_font(label_settings.get("font"_name).as<Font>())) ||
		                      std::ranges::any_of(class_info.fonts, [this](const StringName& name) {
			                      return is_lcd_font(*Control(node.get_pointer()).get_theme_font(name, StringName()));
		                      });
	}
	return *cached_has_lcd_font;
}

Rect NodeTracker::get_extent(float fallback_margin, bool moves_vertices) const {
	const Control control(node.get_pointer());
	Rect rect = measured_extent.rect;
	if (class_info.is_control && (theme_margin > 0 || is_scripted)) {
		rect = rect.merged(get_local_rect(control).grown(theme_margin));
	}
	// Some Controls do not grow to fit their icons.
	if (max_icon_size != vec2(0) && glm::any(glm::greaterThan(max_icon_size, control.get_size()))) {
		rect = rect.merged(get_local_rect(control).grown(max_icon_size));
	}
	if ((!measured_extent.is_exact && !rect.has_area()) || (is_scripted && !class_info.is_control)) {
		return rect.merged(Rect().grown(4 * fallback_margin));
	}
	return is_scripted || has_scripted_style || moves_vertices ? rect.grown(fallback_margin) : rect;
}

RasterRequirements NodeTracker::get_requirements() const {
	using Shape = NodeClassInfo::Shape;
	const bool is_unbounded = is_scripted || has_scripted_style || !measured_extent.is_exact;
	return {.screen_margin = state.material != nullptr ? group_margin : 0,
	        .is_live = !class_info.is_cacheable || is_scripted || has_scripted_style || own_textures.is_live() ||
	                   theme_textures.is_live(),
	        .is_unbounded = is_unbounded,
	        .is_interpolated = is_interpolated,
	        .uses_world_space = class_info.is_particles(),
	        .uses_back_buffer = is_group() || class_info.shape == Shape::back_buffer_copy ||
	                            state.clip_children != ClipChildrenMode::disabled,
	        .shows_viewport = class_info.shows_viewport || own_textures.shows_viewport()};
}

} // namespace tiltcard::render
