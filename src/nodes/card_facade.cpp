#include "nodes/card_facade.h"

#include "nodes/tilt_finish.h"
#include "scene/card_geometry.h"
#include "server/card_server.h"

namespace tiltcard {

using namespace binding;
using server::CardServer;

namespace {

constexpr ValueRange finish_index_range{0, FinishRecord::max_finish_count - 1};

// Maps consecutive numbers to values that are far apart in 0..1.
float hash_to_unit_float(std::uint32_t number) {
	constexpr std::uint32_t golden_ratio = 0x9E3779B9;
	return static_cast<float>((number * golden_ratio) >> 8U) / (1U << 24U);
}

float generate_seed() {
	static constinit std::atomic<std::uint32_t> card_count = 0;
	return hash_to_unit_float(++card_count);
}

} // namespace

// A card with no context may be on a loading thread, and must not touch the server.
void invalidate_card(scene::CardState& card, Dirty flags) {
	if (auto& record = server::CardRecord::from_state(card); record.context != nullptr) {
		CardServer::get().invalidate_card(record, flags);
	} else {
		card.mark_dirty(flags);
	}
}

CardFacade::CardFacade(const CanvasItem& node) : card(node, generate_seed()), default_seed(card.seed) {}

// The card is still attached only when the library is being reloaded.
CardFacade::~CardFacade() {
	if (card.context != nullptr) {
		CardServer::get().detach_card(card);
	}
}

void CardFacade::invalidate_state(Dirty flags) {
	invalidate_card(card, flags);
}

void CardFacade::activate() {
	if (card.context != nullptr) {
		CardServer::get().activate_card(card);
	}
}

void CardFacade::set_card_rect(const Rect& rect) {
	if (scene::set_rect(card, rect)) {
		invalidate_state(Dirty::content);
		// The lift may depend on the height.
		if (card.motion != nullptr) {
			activate();
		}
	}
}

void CardFacade::fit_rect_to_children() {
	if (card.context != nullptr) {
		set_card_rect(
		    render::measure_card_content(card, CardServer::get().get_render_system().get_context().tracking.classes));
	} else {
		// Out of the tree, the card may be on a thread that must not use the server's table.
		render::NodeClassTable classes;
		set_card_rect(render::measure_card_content(card, classes));
	}
}

void CardFacade::handle_notification(int what) {
	switch (what) {
	case notification::enter_canvas:
		is_being_freed = false;
		CardServer::get().enter_card(card);
		read_content();
		break;
	case notification::exit_canvas:
		exit_canvas();
		break;
	case notification::predelete:
		// A node that is in the tree leaves it next.
		is_being_freed = true;
		if (!card.linked_index.is_set()) {
			exit_canvas();
		}
		break;
	case notification::extension_reloaded:
		CardServer::get().enter_card_later(card.node);
		break;
	case notification::draw:
		read_content();
		card.oversampled_textures = {card.textures[0].find_oversampled_texture(),
		                             card.textures[1].find_oversampled_texture()};
		card.renderer.clear_own_item();
		invalidate_state(Dirty::content);
		break;
	case notification::child_order_changed:
		if (!card.interaction.is_changing_hooks) {
			card.cached_child_summary.reset();
			invalidate_state(Dirty::children);
		}
		break;
	case notification::visibility_changed:
		if (card.context != nullptr) {
			CardServer::get().update_visibility(card);
		}
		break;
	default:
		handle_motion_notification(what);
		break;
	}
}

void CardFacade::handle_motion_notification(int what) {
	switch (what) {
	case notification::paused:
	case notification::unpaused:
	case notification::disabled:
	case notification::enabled:
		card.tracking.is_pause_state_stale = true;
		activate();
		break;
	case notification::transform_changed:
		if (card.tracking.tracks_transform) {
			card.tracking.has_moved = true;
			activate();
		}
		break;
	case notification::reset_physics_interpolation:
		if (card.proxy_parent) {
			card.proxy_parent->reset_interpolation();
		}
		break;
	case notification::scroll_begin:
		if (card.context != nullptr && card.interaction.is_hovered) {
			card.context->input_router.cancel_press();
		}
		break;
	default:
		break;
	}
}

void CardFacade::exit_canvas() {
	if (card.context == nullptr) {
		return;
	}
	if (is_being_freed) {
		CardServer::get().detach_card(card);
	} else {
		CardServer::get().exit_card(card);
	}
}

bool CardFacade::is_card_property_shown(const StringName& name) const {
	if (name == "max_tilt"_name || name == "lean"_name || name == "pointer_range"_name || name == "sensor"_name) {
		return card.interactive;
	}
	if (name == "shadow_color"_name || name == "shadow_offset"_name || name == "shadow_blur"_name) {
		return card.shadow_enabled;
	}
	if (name == "camera_distance"_name) {
		return card.stage_entry == nullptr;
	}
	return name != "finish_seed"_name || !card.finishes.empty();
}

void CardFacade::on_shadow_toggled() {
	invalidate_state(Dirty::commands);
	card.node.notify_property_list_changed();
}

void CardFacade::on_input_setting_changed() {
	if (card.is_visible) {
		card.context->input_router.add_card(card);
	}
	activate();
}

void CardFacade::on_interactive_changed() {
	on_input_setting_changed();
	card.node.notify_property_list_changed();
}

void CardFacade::on_motion_changed() {
	card.motion = find_component<scene::MotionResource>(*motion);
	if (card.context != nullptr) {
		CardServer::get().update_subscriptions(card);
	}
}

void CardFacade::on_back_texture_changed() {
	back_texture_connection =
	    back_texture ? Connection(*back_texture, "changed"_name, [this](const Variant&) { on_texture_changed(); })
	                 : Connection();
	on_texture_changed();
}

vec2 CardFacade::get_current_tilt() const {
	const PoseParameters parameters = scene::get_pose_parameters(card);
	// The angle from the nearer of the two flat orientations.
	const float flip_degrees = 180 * (parameters.turn - std::round(parameters.turn));
	return parameters.tilt_degrees +
	       (card.flip_axis == FlipAxis::vertical ? vec2(flip_degrees, 0) : vec2(0, flip_degrees));
}

void CardFacade::set_face_up(bool is_up) {
	if (is_up != is_face_up() || is_flipping()) {
		card.motion_state.set_face_up(is_up);
		invalidate_state(Dirty::pose);
	}
}

void CardFacade::flip() {
	flip_to(!is_face_up());
}

void CardFacade::flip_to(bool is_up) {
	if (is_up != is_face_up()) {
		card.motion_state.flip();
	}
	// It is emitted even if nothing turns, so that awaiting it always ends.
	card.tracking.is_flipped_signal_pending = true;
	activate();
}

void CardFacade::punch(float strength, vec2 direction) {
	const bool is_valid = validate_range(card.node, "strength", strength, {0, 10}) &&
	                      validate_range(card.node, "direction", direction, {-1e15, 1e15});
	if (is_valid && !CardServer::get().get_reduced_motion().is_active()) {
		card.motion_state.punch(card.motion != nullptr ? static_cast<const MotionSettings&>(*card.motion)
		                                               : MotionSettings::create_plain(),
		                        strength, direction);
		invalidate_state(Dirty::pose);
		activate();
	}
}

vec2 CardFacade::face_to_local(vec2 point) {
	read_content();
	const bool is_valid = validate_range(card.node, "point", point, {}) && card.rect.has_area();
	return is_valid ? scene::get_pose(card).face().project(point) : point;
}

vec2 CardFacade::local_to_face(vec2 point) {
	read_content();
	const bool is_valid = validate_range(card.node, "point", point, {}) && card.rect.has_area();
	return is_valid ? scene::get_pose(card).face().unproject_clamped(point) : point;
}

bool CardFacade::hit_test(vec2 point) {
	read_content();
	return validate_range(card.node, "point", point, {}) && !card.is_fully_dissolved() &&
	       scene::get_pose(card).face().covers(card.rect, point);
}

Array CardFacade::get_finishes() const {
	const Array array("TiltFinish"_name);
	for (const scene::FinishReference& finish : card.finishes) {
		array.push_back(finish.resource);
	}
	return array;
}

void CardFacade::set_finishes(const Array& array) {
	std::expected<scene::FinishList, std::string> finishes = parse_finishes(array);
	if (!finishes) {
		report_error(card.node, finishes.error());
		return;
	}
	if (*finishes == card.finishes) {
		return;
	}
	card.finishes = std::move(*finishes);
	invalidate_state(Dirty::finishes);
	if (card.context != nullptr) {
		CardServer::get().update_subscriptions(card);
	}
	card.node.notify_property_list_changed();
}

float CardFacade::get_finish_amount(int index) const {
	const bool is_valid = validate_range(card.node, "the finish index", static_cast<double>(index), finish_index_range);
	return is_valid ? card.amounts.at(index) : 0;
}

void CardFacade::set_finish_amount(int index, float amount) {
	if (!validate_range(card.node, "the finish index", static_cast<double>(index), finish_index_range) ||
	    !validate_range(card.node, "finish_amount", amount, {})) {
		return;
	}
	// Elastic tweens overshoot, so a finite amount is clamped and not rejected.
	if (const float clamped = glm::clamp(amount, 0.0F, 1.0F); card.amounts.at(index) != clamped) {
		card.amounts.at(index) = clamped;
		invalidate_state(Dirty::pose);
		activate();
	}
}

void CardFacade::set_finish_seed(int new_seed) {
	finish_seed = new_seed;
	card.seed = new_seed != 0 ? hash_to_unit_float(static_cast<std::uint32_t>(new_seed)) : default_seed;
	invalidate_state(Dirty::pose);
}

} // namespace tiltcard
