#pragma once

#include "core/composite_mode.h"
#include "render/compositor/quad_buffer.h"

#include <functional>

namespace tiltcard::render {

// The state that the engine keeps for a whole canvas item, so that quads which differ in it need an item each.
struct ItemStyle {
	CompositeMode composite_mode;
	int light_mask = 0;

	bool operator==(const ItemStyle&) const = default;
};

// Returns the filter for the canvas item of quads with `quad_flags`. The shader builds its own antialiased nearest
// filter from linear taps.
inline binding::TextureFilter get_quad_filter(int quad_flags) {
	return (quad_flags & Quad::mipmapped) != 0 ? binding::TextureFilter::linear_with_mipmaps
	                                           : binding::TextureFilter::linear;
}

// The quads of one card, in the order that they are drawn. Each keeps its slot from frame to frame.
class QuadList {
public:
	QuadList() = default;
	QuadList(const QuadList&) = delete;
	QuadList(QuadList&&) = delete;
	QuadList& operator=(const QuadList&) = delete;
	QuadList& operator=(QuadList&&) = delete;
	~QuadList() { clear(); }

	// The list is rewritten between these two. end() returns whether it must be drawn again.
	void begin(QuadBuffer& quad_buffer);
	bool end();

	void add(const Quad& quad, binding::Rid texture, const Color& color, ItemStyle style) {
		if (count == entries.size() && !append()) {
			return;
		}
		Entry& entry = entries[count++];
		buffer->write(entry.slot, quad);
		if (entry.texture != texture || entry.color != color || entry.style != style) {
			entry = {texture, color, entry.slot, style};
			has_changed = true;
		}
	}
	// Writes the list's one FinishRecord or ShadowRecord, and returns its slot.
	template <class Record> int set_record(const Record& record) {
		if (record_slot < 0 && !allocate_slot(record_slot)) {
			return 0;
		}
		buffer->write(record_slot, record);
		return record_slot;
	}

	// `get_item` is called for each run of quads with one style, and returns the canvas item for them.
	// `tint` multiplies the colour of every quad.
	void draw(const std::function<binding::Rid(ItemStyle)>& get_item, const Color& tint) const;
	// Returns the texture of the last quad, or null.
	binding::Rid get_texture() const { return entries.empty() ? binding::Rid() : entries.back().texture; }
	void clear();
	// Whether the buffer was full for a record that was written since begin().
	bool is_truncated() const { return was_allocation_refused; }

private:
	struct Entry {
		binding::Rid texture;
		Color color;
		int slot = 0;
		ItemStyle style;
	};

	bool allocate_slot(int& slot);
	bool append();
	void truncate(std::size_t size);

	QuadBuffer* buffer = nullptr;
	std::vector<Entry> entries;
	std::uint32_t count = 0;
	int record_slot = -1;
	bool has_changed = false;
	bool was_allocation_refused = false;
};

} // namespace tiltcard::render
