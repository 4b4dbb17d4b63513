#pragma once

#include "binding/engine.h"
#include "core/quad_layout.h"

#include <cstring>
#include <queue>

namespace tiltcard::render {

// The texture from which the shader reads every quad. It is uploaded at most once a frame.
class QuadBuffer {
public:
	static constexpr int max_quad_count = quad_slots_per_row * 2048;

	QuadBuffer();

	binding::Rid get_texture() const { return gpu_texture; }
	// Whether each float is stored as the four bytes of one texel.
	bool holds_bytes() const { return is_bytes; }
	bool has_capacity(std::size_t count) const { return used + static_cast<int>(count) <= max_quad_count; }
	// Half of the slots are left for the cards that cannot do without them.
	bool has_room_for_cache() const { return has_capacity(max_quad_count / 2); }

	// Reports the limit once, for the first card that exceeds it.
	void report_full(const binding::Object& card);

	int allocate();
	void release(int slot);

	template <class Record> void write(int slot, const Record& record) {
		if (bytes == nullptr) {
			bytes = binding::get_writable_bytes(*image);
		}
		std::memcpy(bytes + sizeof(Quad) * static_cast<std::size_t>(slot), &record, sizeof(record));
	}
	void upload();

	// Returns the rectangle to draw. The shader decodes `slot` from its coordinates.
	static Rect get_slot_rect(int slot) {
		return {2 * ivec2(slot % quad_slots_per_row, slot / quad_slots_per_row), vec2(1)};
	}

private:
	void resize(int rows);

	bool is_bytes;
	binding::Ref<binding::Image> image;
	binding::OwnedRid gpu_texture;
	std::uint8_t* bytes = nullptr; // Set from the first write until the upload.
	bool was_resized = false;
	bool was_reported_full = false;
	std::vector<int> used_in_row;
	// Lowest first, so that the last rows empty and the texture can shrink.
	std::priority_queue<int, std::vector<int>, std::greater<>> free_slots;
	int used = 0;
};

} // namespace tiltcard::render
