#pragma once

#include "binding/child_iteration.h"

#include <map>

namespace tiltcard::render {

// What is known of one class of CanvasItem.
struct NodeClassInfo {
	// Where it draws.
	enum class Shape : std::uint8_t {
		nothing,
		control,
		text,
		rich_text,
		picture,
		slider,
		sprite,
		animated_sprite,
		polygon,
		line,
		gpu_particles,
		cpu_particles,
		notifier,
		tiles,
		canvas_group,
		back_buffer_copy,
		card,
		unknown
	};

	bool is_particles() const { return shape == Shape::gpu_particles || shape == Shape::cpu_particles; }

	Shape shape = Shape::unknown;
	// Whether its image changes only with a redraw, a polled property or one of its textures.
	bool is_cacheable = false;
	bool is_built_in = false; // It is not from an extension.
	bool is_control = false;
	bool shows_viewport = false;
	std::vector<binding::StringName> texture_properties;
	std::vector<binding::StringName> styleboxes;
	std::vector<binding::StringName> icons;
	std::vector<binding::StringName> fonts;
};

// Describes each class once, on first use.
class NodeClassTable {
public:
	// The reference is valid for the life of the table.
	const NodeClassInfo& get_info(const binding::CanvasItem& node);
	// Describes the classes below `node` ahead of use, since that is slow.
	void add_descendants(const binding::CanvasItem& node);

private:
	std::map<binding::StringName, NodeClassInfo> classes;
};

} // namespace tiltcard::render
