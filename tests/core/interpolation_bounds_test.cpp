#include "core/interpolation_bounds.h"

#include <gtest/gtest.h>

namespace tiltcard {
namespace {

constexpr Rect start_bounds{{0, 0}, {10, 10}};
constexpr Rect end_bounds{{50, 0}, {10, 10}};

TEST(InterpolationBounds, LastsUntilTheFirstFrameOfTheNextTick) {
	InterpolationBounds slide;
	EXPECT_FALSE(slide.advance(1, start_bounds, false));
	EXPECT_TRUE(slide.advance(2, end_bounds, true));
	EXPECT_TRUE(slide.advance(2, end_bounds, false));
	EXPECT_EQ(slide.get_previous_bounds(), start_bounds);
	EXPECT_TRUE(slide.advance(3, end_bounds, false));
	EXPECT_FALSE(slide.get_previous_bounds().has_area());
	EXPECT_FALSE(slide.advance(3, end_bounds, false));
}

TEST(InterpolationBounds, MovesBetweenTicksAllStartFromTheLastTick) {
	InterpolationBounds slide;
	slide.advance(1, start_bounds, false);
	slide.advance(2, end_bounds, true);
	slide.advance(2, end_bounds.grown(5), true);
	EXPECT_EQ(slide.get_previous_bounds(), start_bounds);
}

} // namespace
} // namespace tiltcard
