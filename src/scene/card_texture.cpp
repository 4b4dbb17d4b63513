#include "scene/card_texture.h"

namespace tiltcard::scene {

using namespace binding;

namespace {

// Returns the texture that holds the pixels of `texture`, which may be null, and maps `placement` into it.
Ref<Texture2D> resolve_atlas(Ref<Texture2D> texture, Placement& placement) {
	while (const auto part = texture->as<AtlasTexture>()) {
		Ref<Texture2D> atlas = part.get_atlas();
		if (!atlas) {
			return {};
		}
		Rect region = part.get_region();
		region.size = glm::floor(region.size);
		region.size = glm::mix(region.size, atlas->get_size(), glm::equal(region.size, vec2(0)));
		placement = placement.in_atlas(region, part.get_margin().position);
		texture = std::move(atlas);
	}
	return texture;
}

// To the engine, a negative size flips a rectangle in place.
Rect get_directed_target(const Placement& placement) {
	return {placement.target.position, placement.target.size * (1.0F - 2.0F * vec2(placement.flipped))};
}

// Texture2D.draw_rect() cannot tile a part of a texture, and a nine-patch can.
void draw_tiled_part(Rid item, Rid sheet, const Placement& placement) {
	constexpr auto tile = RenderingServer::NinePatchAxisMode::tile;
	const vec2 reversed(placement.flipped);
	const RenderingServer& server = get_rendering_server();
	server.canvas_item_add_set_transform(
	    item, Affine::scaled(1.0F - 2.0F * reversed, placement.target.position + reversed * placement.target.size));
	server.canvas_item_add_nine_patch(item, {{}, placement.target.size}, placement.source, sheet, {}, {}, tile, tile,
	                                  true, Color::white());
}

} // namespace

Rid CardTexture::find_oversampled_texture() const {
	Placement unused = placement;
	const auto scalable = resolve_atlas(texture, unused)->as<DPITexture>();
	return scalable ? scalable.get_scaled_rid() : Rid();
}

void CardTexture::draw(Rid item) const {
	if (!*this) {
		return;
	}
	if (is_tiled && texture->as<AtlasTexture>()) {
		Placement tile{placement.target, {{}, texture->get_size()}};
		if (const Ref<Texture2D> sheet = resolve_atlas(texture, tile)) {
			draw_tiled_part(item, oversampled_texture ? oversampled_texture : sheet->get_rid(),
			                {placement.target, tile.source, placement.flipped});
		}
	} else if (oversampled_texture && (is_tiled || is_whole) && !texture->as<AtlasTexture>()) {
		get_rendering_server().canvas_item_add_texture_rect(item, get_directed_target(placement), oversampled_texture,
		                                                    is_tiled, Color::white(), false);
	} else if (oversampled_texture) {
		Placement resolved = placement;
		resolve_atlas(texture, resolved);
		get_rendering_server().canvas_item_add_texture_rect_region(item, get_directed_target(resolved),
		                                                           oversampled_texture, resolved.source, Color::white(),
		                                                           false, clips_filter);
	} else if (is_tiled || is_whole) {
		texture->draw_rect(item, get_directed_target(placement), is_tiled, Color::white(), false);
	} else {
		texture->draw_rect_region(item, get_directed_target(placement), placement.source, Color::white(), false,
		                          clips_filter);
	}
}

std::optional<TextureRegion> TextureRegion::create(const CardTexture& card_texture) {
	Placement placement = card_texture.placement;
	const Ref<Texture2D> texture = card_texture ? resolve_atlas(card_texture.texture, placement) : Ref<Texture2D>();
	if (!texture) {
		return TextureRegion();
	}
	const StringName class_name = texture->get_class_name();
	// The frames of an AnimatedTexture may differ in size, and the shader addresses texels.
	const bool draws_itself = class_name == "MeshTexture"_name || class_name == "AnimatedTexture"_name ||
	                          card_texture.oversampled_texture || !texture->get_script().is_nil();
	const Rect whole = Rect{{}, texture->get_size()}.grown(0.01F);
	if (card_texture.is_tiled || draws_itself || !texture->get_rid() || !whole.encloses(placement.source)) {
		return std::nullopt;
	}
	return TextureRegion{texture->get_rid(), placement.target, placement.get_directed_source(), texture->get_size()};
}

} // namespace tiltcard::scene
