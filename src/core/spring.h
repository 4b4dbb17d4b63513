#pragma once

namespace tiltcard {

// One step of a damped spring toward a fixed target. The solution is exact, so any series of steps
// that adds up to the same time ends in the same place.
class SpringStep {
public:
	SpringStep() = default;
	// `response_time` is the period that the spring would have undamped. `bounce` runs from 0, which
	// never overshoots, toward 1, which never settles.
	static SpringStep spring(double response_time, double bounce, double seconds);
	// No momentum: the distance left shrinks by a factor of e, `rate` times a second.
	static SpringStep ease(double rate, double seconds);

	template <class Value> void apply(Value& position, Value& velocity, const Value& target) const {
		const Value offset = position - target;
		position = target + offset * offset_from_offset + velocity * offset_from_velocity;
		velocity = offset * velocity_from_offset + velocity * velocity_from_velocity;
	}

private:
	float offset_from_offset = 1;
	float offset_from_velocity = 0;
	float velocity_from_offset = 0;
	float velocity_from_velocity = 1;
};

} // namespace tiltcard
