#pragma once

// The generated engine classes, and the helpers that every layer uses with them.

#include <engine_api.h>

namespace tiltcard::binding {

using TextureFilter = CanvasItem::TextureFilter;
using TextureRepeat = CanvasItem::TextureRepeat;

template <class Class> Class create_object() {
	const Class object(api.classdb_construct_object2(&operator""_name < Class::class_name>()));
	object.notification(notification::postinitialize, false);
	return object;
}

template <class Class> const Class& get_singleton() {
	static const Class object(api.global_get_singleton(&operator""_name < Class::class_name>()));
	return object;
}

inline const RenderingServer& get_rendering_server() {
	return get_singleton<RenderingServer>();
}

template <class Class> Rid get_rid_or_null(const Ref<Class>& resource) {
	return resource ? resource->get_rid() : Rid();
}

// The pointer is valid until `image` is next resized or shared.
inline std::uint8_t* get_writable_bytes(const Image& image) {
	return api.image_ptrw(image.get_pointer());
}

inline Rect get_local_rect(const Control& control) {
	return {{}, control.get_size()};
}

// Returns the item whose transform, modulate and clip `item` inherits, or null.
inline CanvasItem get_parent_item(const CanvasItem& item) {
	return item.is_set_as_top_level() ? CanvasItem() : item.get_parent().as<CanvasItem>();
}

// Owns a RenderingServer resource.
class OwnedRid {
public:
	OwnedRid() = default;
	explicit OwnedRid(Rid owned) : rid(owned) {}
	OwnedRid(const OwnedRid&) = delete;
	OwnedRid(OwnedRid&& other) noexcept : rid(std::exchange(other.rid, {})) {}
	OwnedRid& operator=(const OwnedRid&) = delete;
	OwnedRid& operator=(OwnedRid&& other) noexcept {
		std::swap(rid, other.rid);
		return *this;
	}
	~OwnedRid() {
		if (rid) {
			get_rendering_server().free_rid(rid);
		}
	}

	operator Rid() const { return rid; }
	explicit operator bool() const { return static_cast<bool>(rid); }

private:
	Rid rid;
};

} // namespace tiltcard::binding
