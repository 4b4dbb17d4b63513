#include "core/spring.h"

#include <cmath>
#include <numbers>

namespace tiltcard {

SpringStep SpringStep::spring(double response_time, double bounce, double seconds) {
	const double natural = 2 * std::numbers::pi / response_time;
	const double damping = (1 - bounce) * natural;
	const double ringing = natural * std::sqrt(bounce * (2 - bounce));
	const double decay = std::exp(-damping * seconds);
	const double cosine = decay * std::cos(ringing * seconds);
	// sin(wt) / w tends to t as the ringing stops, which is the critically damped case.
	const double sine = decay * (ringing > 0 ? std::sin(ringing * seconds) / ringing : seconds);

	SpringStep step;
	step.offset_from_offset = static_cast<float>(cosine + damping * sine);
	step.offset_from_velocity = static_cast<float>(sine);
	step.velocity_from_offset = static_cast<float>(-natural * natural * sine);
	step.velocity_from_velocity = static_cast<float>(cosine - damping * sine);
	return step;
}

SpringStep SpringStep::ease(double rate, double seconds) {
	SpringStep step;
	step.offset_from_offset = static_cast<float>(std::exp(-rate * seconds));
	step.velocity_from_velocity = 0;
	return step;
}

} // namespace tiltcard
