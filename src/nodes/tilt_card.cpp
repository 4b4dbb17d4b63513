#include "nodes/tilt_card.h"

#include "scene/card_geometry.h"
#include "server/viewport_context.h"

namespace tiltcard {

using namespace binding;

namespace {

vec2 get_texture_size(const Ref<Texture2D>& texture) {
	return texture ? texture->get_size() : vec2(0);
}

// From Godot 4.7, a maximum size overrides the minimum.
vec2 get_layout_minimum_size(const Control& control) {
	static const bool has_maximum =
	    get_singleton<ClassDB>().class_has_method("Control"_name, "get_bound_minimum_size"_name, true);
	return has_maximum ? Variant(control).call("get_bound_minimum_size"_name).as<vec2>()
	                   : control.get_combined_minimum_size();
}

} // namespace

void TiltCard::bind() {
	ClassBuilder<TiltCard> builder;
	constexpr auto redraw = &TiltCard::on_texture_changed;
	builder.field<&TiltCard::texture, &TiltCard::on_front_texture_changed>("texture");
	builder.group("Texture Layout");
	builder.field<&TiltCard::expand_mode, redraw>(
	    "expand_mode",
	    Enumeration{"ExpandMode",
	                {"EXPAND_KEEP_SIZE", "EXPAND_IGNORE_SIZE", "EXPAND_FIT_WIDTH", "EXPAND_FIT_WIDTH_PROPORTIONAL",
	                 "EXPAND_FIT_HEIGHT", "EXPAND_FIT_HEIGHT_PROPORTIONAL"},
	                "Keep Size,Ignore Size,Fit Width,Fit Width Proportional,Fit Height,Fit Height Proportional"});
	builder.field<&TiltCard::stretch_mode, redraw>(
	    "stretch_mode",
	    Enumeration{"StretchMode",
	                {"STRETCH_SCALE", "STRETCH_TILE", "STRETCH_KEEP", "STRETCH_KEEP_CENTERED", "STRETCH_KEEP_ASPECT",
	                 "STRETCH_KEEP_ASPECT_CENTERED", "STRETCH_KEEP_ASPECT_COVERED"},
	                "Scale,Tile,Keep,Keep Centered,Keep Aspect,Keep Aspect Centered,Keep Aspect Covered"});
	builder.field<&TiltCard::flip_h, redraw>("flip_h");
	builder.field<&TiltCard::flip_v, redraw>("flip_v");
	// The amounts of the finishes are listed after all else, so their group must be the last.
	builder.group("");
	bind_card(builder);
	builder.override_method<&TiltCard::compute_minimum_size>("_get_minimum_size"_name);
	builder.override_method<&TiltCard::takes_point>("_has_point"_name);
	builder.override_method<&TiltCard::get_warnings>("_get_configuration_warnings"_name);
}

void TiltCard::on_notification(int what) {
	if (what == notification::child_order_changed && card.interaction.is_changing_hooks) {
		return;
	}
	// A Control redraws when its focus or its theme changes.
	if (what == notification::draw) {
		card.focus_style = has_focus() ? find_focus_style() : Ref<StyleBox>();
	}
	if (what == notification::sort_children) {
		lay_out_children();
	} else if (what == notification::resized) {
		read_content();
		if (expand_mode >= Expand::fit_width) {
			update_minimum_size();
		}
	} else if (what == notification::child_order_changed) {
		queue_redraw();
	}
	handle_notification(what);
	if (what == notification::resized || what == notification::child_order_changed) {
		update_configuration_warnings();
	}
}

// With no style of its own, a card matches the buttons of its theme.
Ref<StyleBox> TiltCard::find_focus_style() const {
	return get_theme_stylebox("focus"_name,
	                          has_theme_stylebox("focus"_name, StringName()) ? StringName() : "Button"_name);
}

// The engine lists theme overrides only for its own classes, although it sets and gets any.
std::vector<PropertyInfo> TiltCard::get_dynamic_properties() const {
	std::vector<PropertyInfo> properties = CardNode::get_dynamic_properties();
	const bool has_override = has_theme_stylebox_override("focus"_name);
	PropertyInfo style = make_property_info<Ref<StyleBox>>("theme_override_styles/focus");
	style.usage = usage::edited | std::to_underlying(PropertyUsageFlags::checkable) |
	              (has_override ? usage::stored | std::to_underlying(PropertyUsageFlags::checked) : 0);
	properties.push_back({.name = "Theme Overrides"_name,
	                      .hint_text = "theme_override_",
	                      .usage = std::to_underlying(PropertyUsageFlags::group)});
	properties.push_back(std::move(style));
	return properties;
}

bool TiltCard::shows_property(const StringName& name) const {
	const bool is_about_texture =
	    name == "expand_mode"_name || name == "stretch_mode"_name || name == "flip_h"_name || name == "flip_v"_name;
	return is_about_texture ? texture || back_texture : is_card_property_shown(name);
}

void TiltCard::read_content() {
	card.textures = {fit_side(Side::front), fit_side(Side::back)};
	// Before it is ready, a card has not been laid out.
	card.is_sized_by_children = !get_local_rect(*this).has_area() && scene::has_children(card) && is_node_ready();
	if (card.is_sized_by_children) {
		fit_rect_to_children();
		return;
	}
	// A texture that keeps its aspect ratio is the whole card, unless there are children to fill the rest.
	const bool keeps_shape = stretch_mode >= Stretch::keep && stretch_mode != Stretch::cover;
	const scene::CardTexture& front = card.textures.front();
	set_card_rect(keeps_shape && front && !scene::has_children(card) ? front.placement.target : get_local_rect(*this));
}

bool TiltCard::takes_point(vec2 point) const {
	// Once a router listens, it has just computed this for the point that the engine asks about.
	const bool is_routed = card.context != nullptr && card.context->input_router.is_listening();
	return is_routed ? card.interaction.accepts_pick : scene::get_pose(card).face().covers(card.rect, point);
}

scene::CardTexture TiltCard::fit_side(Side side) const {
	const Ref<Texture2D>& shown = side == Side::front ? texture : back_texture;
	if (!Rect{{}, get_texture_size(shown)}.has_area()) {
		return {};
	}
	Placement placement = fit_texture(shown->get_size(), get_size(), stretch_mode);
	placement.flipped = side == Side::front ? glm::bvec2(flip_h, flip_v) : glm::bvec2(false);
	return {.texture = shown,
	        .placement = placement,
	        .is_whole = stretch_mode != Stretch::cover,
	        .is_tiled = stretch_mode == Stretch::tile};
}

void TiltCard::on_texture_changed() {
	queue_redraw();
	update_minimum_size();
	const bool has_texture = texture || back_texture;
	if (std::exchange(had_texture, has_texture) != has_texture && get_singleton<Engine>().is_editor_hint()) {
		notify_property_list_changed();
		update_configuration_warnings();
	}
}

void TiltCard::on_front_texture_changed() {
	texture_connection =
	    texture ? Connection(*texture, "changed"_name, [this](auto& /*none*/) { on_texture_changed(); }) : Connection();
	on_texture_changed();
}

void TiltCard::lay_out_children() const {
	// Fitting a child runs user code, which may add or remove others.
	for (int index = 0; index < get_child_count(true); ++index) {
		const auto control = get_child(index, true).as<Control>();
		if (control && control.is_visible() && !control.is_set_as_top_level()) {
			fit_child_in_rect(control, get_local_rect(*this));
		}
	}
}

vec2 TiltCard::compute_minimum_size() const {
	const vec2 texture_size = get_texture_size(texture ? texture : back_texture);
	vec2 size =
	    Rect{{}, texture_size}.has_area() ? tiltcard::get_minimum_size(texture_size, get_size(), expand_mode) : vec2(0);
	for_each_child_item(*this, [&](const CanvasItem& child) {
		if (const auto control = child.as<Control>(); control && control.is_visible()) {
			size = glm::max(size, get_layout_minimum_size(control));
		}
	});
	return size;
}

PackedStringArray TiltCard::get_warnings() const {
	std::vector<std::string> found;
	if (!texture && !back_texture && !scene::has_children(card)) {
		found.emplace_back("This card has nothing to show. Give it a texture, or children.");
	} else if (!get_local_rect(*this).has_area() && !scene::has_children(card)) {
		found.emplace_back("A card with no size shows nothing. Resize it, or set its custom minimum size.");
	}
	return PackedStringArray(found);
}

} // namespace tiltcard
