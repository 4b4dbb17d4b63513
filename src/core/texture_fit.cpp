#include "core/texture_fit.h"

namespace tiltcard {

Rect Placement::get_directed_source() const {
	const vec2 reversed(flipped);
	return {source.position + source.size * reversed, source.size * (1.0F - 2.0F * reversed)};
}

Placement Placement::in_atlas(const Rect& region, vec2 margin) const {
	const Rect requested{source.position + region.position - margin, source.size};
	const Rect present = requested.intersection(region);
	Rect share = present.relative_to(requested);
	share.position = glm::mix(share.position, 1.0F - share.end(), flipped);
	return {share.mapped_into(target), present, flipped};
}

Placement fit_texture(vec2 texture_size, vec2 box, Stretch stretch) {
	const Rect whole{{}, texture_size};
	const vec2 ratio = box / texture_size;
	switch (stretch) {
	case Stretch::scale:
		break;
	case Stretch::tile:
		return {{{}, box}, {{}, box}};
	case Stretch::keep:
		return {whole, whole};
	case Stretch::keep_centered:
		return {{(box - texture_size) / 2.0F, texture_size}, whole};
	case Stretch::keep_aspect:
	case Stretch::keep_aspect_centered: {
		// TextureRect rounds down to whole pixels here.
		vec2 size = glm::floor(vec2(texture_size.x * box.y / texture_size.y, box.y));
		if (size.x > box.x) {
			size = glm::floor(vec2(box.x, texture_size.y * std::floor(box.x) / texture_size.x));
		}
		return {{stretch == Stretch::keep_aspect ? vec2(0) : (box - size) / 2.0F, size}, whole};
	}
	case Stretch::cover: {
		const vec2 shown = box / glm::max(ratio.x, ratio.y);
		return {{{}, box}, {(texture_size - shown) / 2.0F, shown}};
	}
	}
	return {{{}, box}, whole};
}

vec2 get_minimum_size(vec2 texture_size, vec2 box, Expand expand) {
	switch (expand) {
	case Expand::keep_size:
		return texture_size;
	case Expand::ignore_size:
		break;
	case Expand::fit_width:
		return {box.y, 0};
	case Expand::fit_width_proportional:
		return {box.y * texture_size.x / texture_size.y, 0};
	case Expand::fit_height:
		return {0, box.x};
	case Expand::fit_height_proportional:
		return {0, box.x * texture_size.y / texture_size.x};
	}
	return {};
}

} // namespace tiltcard
