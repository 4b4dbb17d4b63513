#pragma once

#include "core/geometry.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

// RapidCheck's own GoogleTest macro is not in every package of it.
#define PROPERTY(suite, name)                                                                                          \
	void suite##name##Property();                                                                                      \
	TEST(suite, name) {                                                                                                \
		EXPECT_TRUE(rc::check(suite##name##Property));                                                                 \
	}                                                                                                                  \
	void suite##name##Property()

namespace tiltcard {

inline int any_whole(int low, int high) {
	return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline float any_between(float low, float high) {
	constexpr int steps = 100000;
	return glm::mix(low, high, static_cast<float>(any_whole(0, steps)) / steps);
}

inline vec2 any_vector(float low, float high) {
	return {any_between(low, high), any_between(low, high)};
}

inline Rect any_card() {
	const float height = any_between(20, 500);
	return {any_vector(-300, 300), {height * any_between(0.4F, 1.6F), height}};
}

inline vec2 any_point_in(const Rect& rect) {
	return rect.position + rect.size * any_vector(0.001F, 0.999F);
}

} // namespace tiltcard
