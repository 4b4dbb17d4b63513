#include "render/compositor/quad_list.h"

namespace tiltcard::render {

using namespace binding;

void QuadList::begin(QuadBuffer& quad_buffer) {
	buffer = &quad_buffer;
	count = 0;
	was_allocation_refused = false;
}

bool QuadList::end() {
	truncate(count);
	return std::exchange(has_changed, false);
}

bool QuadList::allocate_slot(int& slot) {
	if (!buffer->has_capacity(1)) {
		was_allocation_refused = true;
		return false;
	}
	slot = buffer->allocate();
	return true;
}

bool QuadList::append() {
	int slot = 0;
	if (!allocate_slot(slot)) {
		return false;
	}
	entries.push_back({.slot = slot});
	return has_changed = true;
}

void QuadList::draw(const std::function<Rid(ItemStyle)>& get_item, const Color& tint) const {
	std::optional<ItemStyle> style;
	Rid item;
	for (const Entry& entry : entries) {
		item = std::exchange(style, entry.style) != entry.style ? get_item(entry.style) : item;
		get_rendering_server().canvas_item_add_texture_rect(item, QuadBuffer::get_slot_rect(entry.slot), entry.texture,
		                                                    false, entry.color * tint, false);
	}
}

void QuadList::clear() {
	truncate(0);
	if (record_slot >= 0) {
		buffer->release(std::exchange(record_slot, -1));
	}
}

void QuadList::truncate(std::size_t size) {
	for (; entries.size() > size; entries.pop_back()) {
		buffer->release(entries.back().slot);
		has_changed = true;
	}
}

} // namespace tiltcard::render
