#include "core/dirty_flags.h"
#include "core/render_mode.h"

#include <gtest/gtest.h>

namespace tiltcard {
namespace {

TEST(RenderMode, AFlatCardWithNothingToAddIsNative) {
	EXPECT_EQ(select_render_mode({.has_area = true, .can_sample_texture = true, .is_visible = true}),
	          RenderMode::native);
}

TEST(RenderMode, ACardWithNoAreaIsNative) {
	EXPECT_EQ(select_render_mode({.needs_quads = true, .is_visible = true}), RenderMode::native);
}

TEST(RenderMode, ATextureIsSampledDirectlyAndNeverCulled) {
	EXPECT_EQ(select_render_mode({.has_area = true, .needs_quads = true, .can_sample_texture = true}),
	          RenderMode::direct);
}

TEST(RenderMode, AFaceIsRasterizedOnlyWhileItIsVisible) {
	EXPECT_EQ(select_render_mode({.has_area = true, .needs_group = true, .is_visible = true}), RenderMode::rasterized);
	EXPECT_EQ(select_render_mode({.has_area = true, .needs_quads = true, .is_visible = true}), RenderMode::rasterized);
	EXPECT_EQ(select_render_mode({.has_area = true, .needs_quads = true}), RenderMode::native);
}

TEST(DirtyFlags, TakeClearsOnlyTheGivenFlags) {
	DirtyFlags flags;
	flags.set(Dirty::pose | Dirty::children);
	EXPECT_TRUE(flags.take(Dirty::pose | Dirty::content));
	EXPECT_FALSE(flags.take(Dirty::pose));
	EXPECT_TRUE(flags.has_any(Dirty::children));
}

} // namespace
} // namespace tiltcard
