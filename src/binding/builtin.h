#pragma once

#include "binding/interface.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace tiltcard::binding {

// A value that the engine lays out and frees. All zeroes is a valid empty one.
template <VariantType Type, std::size_t Bytes> class Builtin {
public:
	static constexpr VariantType variant_type = Type;

	Builtin() = default;
	Builtin(const Builtin& other) { construct(1, &other); }
	Builtin(Builtin&& other) noexcept : storage(std::exchange(other.storage, {})) {}
	Builtin& operator=(Builtin other) noexcept {
		std::swap(storage, other.storage);
		return *this;
	}
	~Builtin() {
		if (!is_unset()) {
			static const GDExtensionPtrDestructor destroy = api.variant_get_ptr_destructor(Type);
			destroy(this);
		}
	}

protected:
	using Storage = std::array<std::uintptr_t, Bytes / sizeof(void*)>;

	void construct(int constructor, const void* argument) {
		api.variant_get_ptr_constructor(Type, constructor)(this, &argument);
	}
	bool is_unset() const { return std::all_of(storage.begin(), storage.end(), std::logical_not()); }
	const Storage& bits() const { return storage; }

private:
	Storage storage{};
};

class String : public Builtin<GDEXTENSION_VARIANT_TYPE_STRING, sizeof(void*)> {
public:
	String() = default;
	String(std::string_view text) {
		api.string_new_with_utf8_chars_and_len2(this, text.data(), static_cast<GDExtensionInt>(text.size()));
	}
	String(const std::string& text) : String(std::string_view(text)) {}
	String(const char* text) : String(std::string_view(text)) {}

	std::string utf8() const {
		std::string text(static_cast<std::size_t>(api.string_to_utf8_chars(this, nullptr, 0)), '\0');
		api.string_to_utf8_chars(this, text.data(), static_cast<GDExtensionInt>(text.size()));
		return text;
	}
};

class StringName : public Builtin<GDEXTENSION_VARIANT_TYPE_STRING_NAME, sizeof(void*)> {
public:
	StringName() = default;
	explicit StringName(std::string_view text) {
		api.string_name_new_with_utf8_chars_and_len(this, text.data(), static_cast<GDExtensionInt>(text.size()));
	}

	std::string utf8() const;
	bool empty() const { return is_unset(); }
	// The engine keeps one copy of each name, so names compare by address.
	bool operator==(const StringName& other) const { return bits()[0] == other.bits()[0]; }
	bool operator<(const StringName& other) const { return bits()[0] < other.bits()[0]; }
};

// A name that is made once. The engine frees static names itself.
template <FixedString Text> const StringName& operator""_name() {
	static const std::uintptr_t storage = [] {
		std::uintptr_t name = 0;
		api.string_name_new_with_latin1_chars(&name, static_cast<const char*>(Text.text), 1);
		return name;
	}();
	return *std::launder(reinterpret_cast<const StringName*>(&storage));
}

struct Rid {
	static constexpr VariantType variant_type = GDEXTENSION_VARIANT_TYPE_RID;

	explicit operator bool() const { return id != 0; }
	bool operator==(const Rid&) const = default;

	std::uint64_t id = 0;
};

} // namespace tiltcard::binding
