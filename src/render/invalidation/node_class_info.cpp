#include "render/invalidation/node_class_info.h"

namespace tiltcard::render {

using namespace binding;

namespace {

using Shape = NodeClassInfo::Shape;

struct ClassTableEntry {
	Shape shape;
	bool is_cacheable;
	std::string_view classes; // With a space before and after each.
};

// Exact classes only: a subclass from another extension may draw anything.
constexpr std::array class_table{
    ClassTableEntry{Shape::nothing, true,
                    " Control Container BoxContainer HBoxContainer VBoxContainer GridContainer MarginContainer"
                    " CenterContainer AspectRatioContainer FlowContainer HFlowContainer VFlowContainer TiltLayer Node2D"
                    " Marker2D Area2D AudioStreamPlayer2D PointLight2D RemoteTransform2D"
                    " CollisionShape2D CollisionPolygon2D Path2D PathFollow2D "},
    ClassTableEntry{Shape::control, true,
                    " Panel PanelContainer ScrollContainer SplitContainer HSplitContainer VSplitContainer ColorRect"
                    " NinePatchRect ProgressBar HScrollBar VScrollBar HSeparator VSeparator LineEdit SpinBox"
                    " SpinBoxLineEdit ReferenceRect "},
    ClassTableEntry{Shape::text, true, " Label Button CheckBox CheckButton OptionButton MenuButton LinkButton "},
    ClassTableEntry{Shape::rich_text, true, " RichTextLabel "},
    ClassTableEntry{Shape::picture, true, " TextureRect TextureButton TextureProgressBar "},
    ClassTableEntry{Shape::slider, true, " HSlider VSlider "},
    ClassTableEntry{Shape::sprite, true, " Sprite2D "},
    ClassTableEntry{Shape::polygon, true, " Polygon2D "},
    ClassTableEntry{Shape::line, true, " Line2D "},
    ClassTableEntry{Shape::card, true, " TiltCard TiltCard2D "},
    ClassTableEntry{Shape::nothing, false, " Skeleton2D Bone2D TiltStage "},
    ClassTableEntry{Shape::canvas_group, false, " CanvasGroup "},
    ClassTableEntry{Shape::back_buffer_copy, false, " BackBufferCopy "},
    ClassTableEntry{Shape::animated_sprite, false, " AnimatedSprite2D "},
    ClassTableEntry{Shape::gpu_particles, false, " GPUParticles2D "},
    ClassTableEntry{Shape::cpu_particles, false, " CPUParticles2D "},
    // These report that they are off screen in any frame in which their region is not drawn.
    ClassTableEntry{Shape::notifier, false, " VisibleOnScreenNotifier2D VisibleOnScreenEnabler2D "},
    ClassTableEntry{Shape::tiles, false, " TileMapLayer "},
};

void append_names(std::vector<StringName>& names, const PackedStringArray& more) {
	for (const Variant& name : Variant(more).items()) {
		names.push_back(name.as<StringName>());
	}
}

void list_textures(NodeClassInfo& class_info, const StringName& class_name) {
	const auto& classes = get_singleton<ClassDB>();
	for (const Variant& property : classes.class_get_property_list(class_name, false).items()) {
		if (property["hint_string"].to_string() == "Texture2D") {
			class_info.texture_properties.push_back(property["name"].as<StringName>());
		}
	}
	const Ref<Theme> theme = get_singleton<ThemeDB>().get_default_theme();
	for (StringName name = class_name; class_info.is_control && !name.empty(); name = classes.get_parent_class(name)) {
		append_names(class_info.styleboxes, theme->get_stylebox_list(name.utf8()));
		append_names(class_info.icons, theme->get_icon_list(name.utf8()));
		append_names(class_info.fonts, theme->get_font_list(name.utf8()));
		// A theme may give these to any button, though the default one does not.
		if (name == "Button"_name) {
			class_info.styleboxes.push_back("hover_pressed"_name);
			class_info.icons.push_back("icon"_name);
		}
	}
}

NodeClassInfo describe_class(const CanvasItem& node, const StringName& class_name) {
	NodeClassInfo class_info;
	class_info.is_control = static_cast<bool>(node.as<Control>());
	class_info.shape = class_info.is_control ? Shape::control : Shape::unknown;
	class_info.is_built_in = get_singleton<ClassDB>().class_get_api_type(class_name) == ClassDB::APIType::core;
	class_info.shows_viewport = static_cast<bool>(node.as<SubViewportContainer>());
	const std::string word = " " + class_name.utf8() + " ";
	for (const ClassTableEntry& entry : class_table) {
		if (entry.classes.contains(word)) {
			class_info.shape = entry.shape;
			class_info.is_cacheable = entry.is_cacheable;
		}
	}
	if (class_info.shape != Shape::nothing) {
		list_textures(class_info, class_name);
	}
	return class_info;
}

} // namespace

void NodeClassTable::add_descendants(const CanvasItem& node) {
	for_each_child_item(node, [this](const CanvasItem& child) {
		get_info(child);
		add_descendants(child);
	});
}

const NodeClassInfo& NodeClassTable::get_info(const CanvasItem& node) {
	const StringName class_name = node.get_class_name();
	const auto found = classes.find(class_name);
	return found != classes.end() ? found->second : classes[class_name] = describe_class(node, class_name);
}

} // namespace tiltcard::render
