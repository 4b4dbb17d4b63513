// The per-card arithmetic of a frame, with no engine around it.

#include "core/motion.h"

#include <benchmark/benchmark.h>

namespace tiltcard {
namespace {

void advance_a_swaying_card(benchmark::State& state) {
	const MotionStep step({.sway_degrees = {4, 3}}, 1.0 / 60);
	MotionState motion(0.3F);
	for ([[maybe_unused]] auto iteration : state) {
		benchmark::DoNotOptimize(motion.advance(step, {}));
	}
}
BENCHMARK(advance_a_swaying_card);

void pose_a_card(benchmark::State& state) {
	PoseParameters parameters{.tilt_degrees = {20, -12}};
	for ([[maybe_unused]] auto iteration : state) {
		benchmark::DoNotOptimize(parameters);
		benchmark::DoNotOptimize(Pose({{}, {220, 308}}, parameters, 2.5F));
	}
}
BENCHMARK(pose_a_card);

} // namespace
} // namespace tiltcard
