#include "scene/card_geometry.h"

#include "scene/stage_state.h"

namespace tiltcard::scene {

namespace {

PoseParameters get_base_parameters(const CardState& card) {
	return {.tilt_degrees = card.tilt_degrees, .height = card.elevation, .flip_axis = card.flip_axis};
}

// A card moves on its stage with no notification, so the cached pose is checked against the transform.
void revalidate_stage_pose(const CardState& card) {
	StageEntry& entry = *card.stage_entry;
	const StageEntry::PoseKey key{entry.stage.node.get_global_transform().inverse() * card.node.get_global_transform(),
	                              entry.stage.revision};
	if (entry.cached_pose_key != key) {
		entry.cached_pose_key = key;
		card.cached_pose.reset();
	}
}

// On a stage, revalidate_stage_pose() must have run since the card last moved.
Pose create_pose(const CardState& card, const PoseParameters& parameters) {
	if (card.depth >= max_nesting_depth || !card.rect.has_area()) [[unlikely]] {
		return {card.rect, {.turn = parameters.turn > 0.5F ? 1.0F : 0.0F}, card.camera_distance};
	}
	if (const StageEntry* entry = card.stage_entry) {
		const Affine& to_stage = entry->cached_pose_key.to_stage;
		if (entry->stage.camera && std::isnormal(glm::determinant(to_stage.basis))) {
			return {card.rect, parameters, entry->stage.camera->to_local_space(to_stage)};
		}
	}
	return {card.rect, parameters, card.camera_distance};
}

} // namespace

PoseParameters get_pose_parameters(const CardState& card) {
	return card.motion_state.apply_to(get_base_parameters(card), card.rect.size.y);
}

const Pose& get_pose(const CardState& card) {
	if (card.stage_entry != nullptr) {
		revalidate_stage_pose(card);
	}
	return card.cached_pose ? *card.cached_pose
	                        : card.cached_pose.emplace(create_pose(card, get_pose_parameters(card)));
}

Pose get_resting_pose(const CardState& card) {
	if (card.stage_entry != nullptr) {
		revalidate_stage_pose(card);
	}
	return create_pose(card, card.motion_state.apply_flip(get_base_parameters(card)));
}

Homography get_layout_plane(const CardState& card) {
	if (card.stage_entry == nullptr) {
		return {};
	}
	revalidate_stage_pose(card);
	return create_pose(card, {}).face();
}

Rect get_pick_bounds(const CardState& card) {
	const Rect& rect = card.rect;
	Rect bounds = rect;
	if (card.stage_entry != nullptr) {
		bounds = rect.merged(get_pose(card).face().bounds(rect));
		// Only a hovered card is picked in its layout plane.
		bounds = card.interaction.is_hovered ? bounds.merged(get_layout_plane(card).bounds(rect)) : bounds;
	} else if (const PoseParameters parameters = get_pose_parameters(card); !parameters.is_flat()) {
		// No point is nearer to the camera than the card's radius plus its height.
		const float radius = 0.5F * glm::length(rect.size) * std::max(parameters.scale, 1.0F);
		const float nearest = radius + std::max(parameters.height, 0.0F);
		const float min_depth = std::max(1 - nearest / (card.camera_distance * rect.size.y), 0.25F);
		bounds = Rect{rect.center(), {}}.grown(radius / min_depth);
	}
	return has_children(card) ? bounds.grown(std::max(rect.size.x, rect.size.y)).merged(card.output.bounds) : bounds;
}

const ChildSummary& get_child_summary(const CardState& card) {
	return card.cached_child_summary ? *card.cached_child_summary
	                                 : card.cached_child_summary.emplace(ChildSummary::create(card.node));
}

Side get_content_side(const CardState& card) {
	const bool shows_back =
	    get_pose(card).side() == Side::back &&
	    (card.textures[std::to_underlying(Side::back)].texture || get_child_summary(card).has_items_on(Side::back));
	return shows_back ? Side::back : Side::front;
}

CardTexture get_texture(const CardState& card, Side side) {
	CardTexture texture = card.textures.at(std::to_underlying(side));
	texture.oversampled_texture = card.oversampled_textures.at(std::to_underlying(side));
	// The back of a TiltCard2D fills the card, whose size may follow its children.
	if (side == Side::back && !card.is_control) {
		texture.placement.target = card.rect;
	}
	return texture;
}

bool set_rect(CardState& card, const Rect& rect) {
	if (card.rect == rect) {
		return false;
	}
	card.rect = rect;
	card.mark_dirty(Dirty::content);
	return true;
}

bool is_ancestor_or_self(const CardState& card, const CardState* inner) {
	while (inner != nullptr && inner != &card) {
		inner = inner->outer;
	}
	return inner != nullptr;
}

} // namespace tiltcard::scene
