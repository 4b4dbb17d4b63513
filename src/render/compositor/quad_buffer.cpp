#include "render/compositor/quad_buffer.h"

#include "binding/errors.h"

#include <algorithm>
#include <cassert>

namespace tiltcard::render {

using namespace binding;

// On GLES and WebGL, the engine halves the floats of a texture if the GPU cannot filter them.
QuadBuffer::QuadBuffer()
    : is_bytes(get_rendering_server().get_video_adapter_api_version().utf8().starts_with("OpenGL ES")) {
	resize(1);
	gpu_texture = OwnedRid(get_rendering_server().texture_2d_create(*image));
	was_resized = false;
}

void QuadBuffer::report_full(const Object& card) {
	if (!was_reported_full) {
		was_reported_full = true;
		report_error(card, "it cannot tilt: at most " + std::to_string(max_quad_count) +
		                       " quads are drawn at once. Cards past that are drawn flat.");
	}
}

int QuadBuffer::allocate() {
	assert(has_capacity(1));
	if (free_slots.empty()) {
		const auto rows = static_cast<int>(used_in_row.size());
		resize(std::min(rows + 1 + rows / 4, max_quad_count / quad_slots_per_row));
	}
	const int slot = free_slots.top();
	free_slots.pop();
	++used_in_row[slot / quad_slots_per_row];
	++used;
	return slot;
}

void QuadBuffer::release(int slot) {
	assert(used_in_row.at(slot / quad_slots_per_row) > 0);
	free_slots.push(slot);
	--used_in_row[slot / quad_slots_per_row];
	--used;
}

void QuadBuffer::upload() {
	const auto last_used =
	    std::find_if(used_in_row.rbegin(), used_in_row.rend() - 1, [](int count) { return count > 0; });
	const auto rows_needed = static_cast<int>(used_in_row.rend() - last_used);
	if (2 * rows_needed < static_cast<int>(used_in_row.size())) {
		resize(rows_needed);
	}
	if (was_resized) {
		get_rendering_server().texture_replace(gpu_texture, get_rendering_server().texture_2d_create(*image));
	} else if (bytes != nullptr) {
		get_rendering_server().texture_2d_update(gpu_texture, *image, 0);
	}
	was_resized = false;
	bytes = nullptr;
}

void QuadBuffer::resize(int rows) {
	const auto width = static_cast<int>(quad_slots_per_row * sizeof(Quad) / (is_bytes ? sizeof(float) : sizeof(vec4)));
	const auto old_rows = static_cast<int>(used_in_row.size());
	const Ref<Image> old_image = std::exchange(
	    image, Image::create_empty(width, rows, false, is_bytes ? Image::Format::rgba8 : Image::Format::rgbaf));
	bytes = get_writable_bytes(*image);
	if (old_image) {
		std::memcpy(bytes, get_writable_bytes(*old_image),
		            sizeof(Quad) * quad_slots_per_row * std::min(rows, old_rows));
	}
	used_in_row.resize(rows);
	was_resized = true;

	for (int slot = old_rows * quad_slots_per_row; slot < rows * quad_slots_per_row; ++slot) {
		free_slots.push(slot);
	}
	if (rows < old_rows) {
		auto old_slots = std::exchange(free_slots, {});
		for (; !old_slots.empty() && old_slots.top() < rows * quad_slots_per_row; old_slots.pop()) {
			free_slots.push(old_slots.top());
		}
	}
}

} // namespace tiltcard::render
