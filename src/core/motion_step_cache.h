#pragma once

#include "core/motion.h"

namespace tiltcard {

// The timing of one process frame.
struct FrameTime {
	std::uint64_t number = 0;
	double total_seconds = 0;
	double seconds = 0;
	double unscaled_seconds = 0;
	bool reduces_motion = false;
};

// Motion settings, and their step for the current frame, which is computed once for all cards that use them.
class MotionStepCache : public MotionSettings {
public:
	explicit MotionStepCache(const MotionSettings& settings = {}) : MotionSettings(settings) {}

	const MotionStep& get_step(const FrameTime& time, bool ignores_time_scale) {
		Cached& cached = steps.at(ignores_time_scale ? 1 : 0);
		if (cached.frame != time.number) {
			cached.frame = time.number;
			const MotionSettings& settings = *this;
			cached.step = {time.reduces_motion ? settings.to_reduced() : settings,
			               ignores_time_scale ? time.unscaled_seconds : time.seconds};
		}
		return cached.step;
	}

private:
	struct Cached {
		std::uint64_t frame = 0;
		MotionStep step;
	};

	std::array<Cached, 2> steps;
};

} // namespace tiltcard
