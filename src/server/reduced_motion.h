#pragma once

#include <cstdint>

namespace tiltcard::server {

// Whether the player has asked for less movement: in the game, in the project, or in the system.
class ReducedMotion {
public:
	enum class Mode : std::uint8_t { system, off, on };

	static void define_setting();
	// The project's setting gives the mode, until the game sets another.
	void read_setting();
	// The system's answer can take a while, so it is asked only when the player may have changed it.
	void read_system_preference();

	void set_mode(Mode new_mode) { current = new_mode; }
	Mode get_mode() const { return current; }
	bool is_active() const { return current == Mode::on || (current == Mode::system && is_requested_by_system); }

private:
	Mode current = Mode::system;
	Mode setting = Mode::system;
	bool is_requested_by_system = false;
};

} // namespace tiltcard::server
