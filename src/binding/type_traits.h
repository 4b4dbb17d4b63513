#pragma once

#include "binding/builtin.h"
#include "core/geometry.h"

#include <concepts>
#include <type_traits>

namespace tiltcard::binding {

// How a C++ type is marshalled to and from the engine:
//   Type     what a ptrcall reads and writes
//   encode   makes an argument
//   take     makes a value of what the engine returned, and owns it
//   borrow   makes a value of an argument that the engine still owns
//   give     stores a result for the engine
template <class Value> struct TypeTraits;

template <class Value, class Carrier, VariantType TypeId> struct ConvertedTraits {
	using Type = Carrier;
	static constexpr VariantType variant_type = TypeId;

	static Type encode(Value value) { return static_cast<Type>(value); }
	static Value take(Type value) { return static_cast<Value>(value); }
	static Value borrow(const void* value) { return take(*static_cast<const Type*>(value)); }
	static void give(Value value, void* result) { *static_cast<Type*>(result) = encode(value); }
};

template <class Value, VariantType TypeId> struct DirectTraits {
	using Type = Value;
	static constexpr VariantType variant_type = TypeId;

	// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the result is used within the same expression.
	static const Value& encode(const Value& value) { return value; }
	static Value take(Value&& value) { return std::move(value); }
	static const Value& borrow(const void* value) { return *static_cast<const Value*>(value); }
	static void give(Value value, void* result) { *static_cast<Value*>(result) = std::move(value); }
};

template <class Value>
concept IntegerLike = (std::integral<Value> && !std::same_as<Value, bool>) || std::is_enum_v<Value>;

template <class Value>
concept EngineValue = requires { Value::variant_type; };

// clang-format off
template <> struct TypeTraits<bool> : ConvertedTraits<bool, std::uint8_t, GDEXTENSION_VARIANT_TYPE_BOOL> {};
template <IntegerLike Value> struct TypeTraits<Value> : ConvertedTraits<Value, std::int64_t, GDEXTENSION_VARIANT_TYPE_INT> {};
template <std::floating_point Value> struct TypeTraits<Value> : ConvertedTraits<Value, double, GDEXTENSION_VARIANT_TYPE_FLOAT> {};
template <EngineValue Value> struct TypeTraits<Value> : DirectTraits<Value, Value::variant_type> {};
template <> struct TypeTraits<vec2> : DirectTraits<vec2, GDEXTENSION_VARIANT_TYPE_VECTOR2> {};
template <> struct TypeTraits<ivec2> : DirectTraits<ivec2, GDEXTENSION_VARIANT_TYPE_VECTOR2I> {};
template <> struct TypeTraits<vec3> : DirectTraits<vec3, GDEXTENSION_VARIANT_TYPE_VECTOR3> {};
template <> struct TypeTraits<vec4> : DirectTraits<vec4, GDEXTENSION_VARIANT_TYPE_VECTOR4> {};
template <> struct TypeTraits<Rect> : DirectTraits<Rect, GDEXTENSION_VARIANT_TYPE_RECT2> {};
template <> struct TypeTraits<Affine> : DirectTraits<Affine, GDEXTENSION_VARIANT_TYPE_TRANSFORM2D> {};
template <> struct TypeTraits<Color> : DirectTraits<Color, GDEXTENSION_VARIANT_TYPE_COLOR> {};
// clang-format on

static_assert(sizeof(Rect) == 16 && sizeof(Affine) == 24 && sizeof(Color) == 16, "These mirror the engine's types.");

} // namespace tiltcard::binding
