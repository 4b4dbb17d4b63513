#include "render/invalidation/subtree_tracker.h"

#include "binding/child_iteration.h"
#include "scene/canvas_items.h"
#include "scene/layer_lookup.h"

#include <algorithm>

namespace tiltcard::render {

using namespace binding;

SubtreeTracker::SubtreeTracker(const CanvasItem& card, Side side, bool is_polled, TrackingContext& context) : items(1) {
	for_each_child(card, [&](const Node& child) {
		if (const auto item = child.as<CanvasItem>(); item && scene::get_layer(item).side == side) {
			add_subtree(item, 0, is_polled, context);
		}
	});
}

void SubtreeTracker::add_subtree(const CanvasItem& node, std::size_t parent, bool is_polled, TrackingContext& context) {
	const std::size_t index = items.size();
	items.emplace_back();
	Entry& entry = entries.emplace_back(node, context);
	entry.parent = static_cast<std::uint32_t>(parent);
	is_any_node_card = is_any_node_card || entry.tracker.is_card();
	if (is_polled) {
		entry.tracker.connect_signals();
	}
	// A top-level node is not part of the face. It is tracked only to detect when it becomes one.
	if (!entry.tracker.is_top_level()) {
		for_each_child(node, [&](const Node& child) {
			if (const auto item = child.as<CanvasItem>()) {
				add_subtree(item, index, is_polled, context);
			}
		});
	}
	items[index].subtree_end = items.size();
}

NodeTracker::Change SubtreeTracker::poll() {
	using Change = NodeTracker::Change;
	Change result = Change::none;
	std::size_t changed_end = 0;
	std::size_t hidden_end = 0;
	std::size_t index = 0;
	for (Entry& entry : entries) {
		const Change change = ++index < hidden_end ? Change::none : entry.tracker.poll(options);
		if (change == Change::structure) {
			return change;
		}
		if (change != Change::none && !entry.tracker.is_top_level()) [[unlikely]] {
			result = std::max(result, change);
			changed_end = std::max(changed_end, items[index].subtree_end);
		}
		entry.has_changed = index < changed_end;
		hidden_end = entry.tracker.is_visible() ? hidden_end : std::max(hidden_end, items[index].subtree_end);
	}
	return result;
}

std::vector<CanvasItem> SubtreeTracker::get_masks() const {
	std::vector<CanvasItem> masks;
	for (const Entry& entry : entries) {
		if (entry.tracker.is_mask() && !entry.tracker.is_top_level()) {
			masks.push_back(entry.tracker.get_node());
		}
	}
	return masks;
}

bool SubtreeTracker::has_lcd_font() {
	return std::ranges::any_of(entries, [](Entry& entry) { return entry.is_shown && entry.tracker.has_lcd_font(); });
}

void SubtreeTracker::measure(const PlanItem& card_item, const Inherited& card_state, float fallback_margin) {
	const NodeTracker::PollOptions previous = options;
	options = {.has_material = card_state.material.has_value()};
	for (const Entry& entry : entries) {
		options.has_z_offset = options.has_z_offset || entry.tracker.get_state().z_index != 0;
		options.has_material = options.has_material || entry.tracker.get_state().material != nullptr;
	}
	if (options != previous) {
		for (Entry& entry : entries) {
			entry.tracker.read_optional_state(options);
		}
	}
	items.front() = card_item;
	items.front().subtree_end = items.size();
	measure_children(0, card_state, fallback_margin);
}

void SubtreeTracker::measure_children(std::size_t parent, const Inherited& inherited, float fallback_margin) {
	for (std::size_t index = parent + 1; index < items[parent].subtree_end; index = items[index].subtree_end) {
		measure_node(index, inherited, fallback_margin);
	}
}

// `state` is the parent's on entry.
void SubtreeTracker::measure_node(std::size_t index, Inherited state, float fallback_margin) {
	Entry& entry = entries[index - 1];
	const NodeTracker& node = entry.tracker;
	const NodeTracker::PolledState& polled = node.get_state();
	if (entry.parent == 0 && !scene::get_layer(node.get_node()).is_coplanar()) {
		state.plane = &scene::get_layer(node.get_node());
	}
	if (!polled.uses_parent_material) {
		state.material = polled.material != nullptr ? std::optional(polled.material_traits) : std::nullopt;
	}
	// The engine may snap the node to the nearest pixel.
	const bool is_fractional = node.get_transform().origin != glm::floor(node.get_transform().origin);
	state.snap_margin += is_fractional ? 0.5F * get_max_component(state.to_card.scale()) : 0;
	state.to_card = state.to_card * node.get_transform();
	state.brightness *= polled.modulate.get_max_channel();
	state.is_shown = entry.is_shown =
	    state.is_shown && polled.is_visible && !node.is_top_level() && (polled.visibility_layer & state.cull_mask) != 0;
	if (const std::optional<Rect>& clip = node.get_clip()) {
		const Rect on_card = (state.to_card * *clip).grown(state.snap_margin);
		state.clip = on_card.intersection(state.clip.value_or(on_card));
	}

	const MaterialTraits material = state.material.value_or(MaterialTraits());
	const Rect extent = state.is_shown ? node.get_extent(fallback_margin, material.moves_vertices) : Rect();
	entry.bounds = extent.has_area() ? (state.to_card * extent).grown(state.snap_margin) : Rect();
	entry.bounds = entry.bounds.intersection(state.clip.value_or(entry.bounds));
	entry.requirements = node.get_requirements();
	entry.requirements.merge(RasterRequirements::from_material(state.material));
	entry.requirements.is_overbright = state.brightness * polled.self_modulate.get_max_channel() > 1;
	const std::optional<TextureFilter> filter = node.get_filter();
	entry.requirements.is_pixel_art =
	    filter && scene::is_nearest(scene::apply_default_filter(*filter, state.default_filter));
	if (entry.requirements.is_unbounded && state.clip) {
		entry.requirements.is_unbounded = false;
		entry.bounds = state.is_shown ? *state.clip : Rect();
	}

	// An inner card owns the canvas parents of its descendants, so they stay in one layer.
	const bool is_group = node.is_group() || node.is_card();
	const bool is_free = !state.is_on_inner_card;
	items[index] = {
	    .subtree_end = items[index].subtree_end,
	    .key = {state.plane,
	            node.is_card() ? CompositeMode{.light = material.composite_mode.light} : material.composite_mode,
	            polled.light_mask, material.shades_lights || node.needs_lights()},
	    .y = state.to_card.origin.y,
	    .z_index = is_free ? polled.z_index : 0,
	    .has_drawing = state.is_shown && (node.has_drawing() || is_group),
	    .is_z_absolute = is_free && polled.is_z_absolute,
	    .is_behind_parent = polled.is_behind_parent,
	    .sorts_by_y = polled.sorts_by_y && !node.is_card(),
	    .is_group = is_group,
	    .reads_backdrop = material.reads_backdrop && !is_group};
	state.is_on_inner_card = state.is_on_inner_card || node.is_card();
	measure_children(index, state, fallback_margin);
}

} // namespace tiltcard::render
