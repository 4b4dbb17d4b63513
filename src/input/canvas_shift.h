#pragma once

#include "binding/connection.h"

namespace tiltcard::input {

// Translates a canvas, so that the engine's own conversions of the pointer give the point of a tilted Control that
// is drawn under it. No node's transform changes. It is undone by reset(), or at the latest by a deferred call.
class CanvasShift {
public:
	enum class Scope : std::uint8_t {
		canvas,  // The canvas of one Control. It corrects event positions, the polled pointer and popups.
		pointer, // The viewport's global transform. It corrects only the polled pointer.
	};

	CanvasShift() : deferred_reset([this](const binding::Variant&) { reset(); }) {}
	CanvasShift(const CanvasShift&) = delete;
	CanvasShift(CanvasShift&&) = delete;
	CanvasShift& operator=(const CanvasShift&) = delete;
	CanvasShift& operator=(CanvasShift&&) = delete;
	~CanvasShift();

	// Afterwards, `local` of `control` is at `point` of the viewport. No shift may be applied yet.
	void apply(const binding::Control& control, vec2 local, vec2 point, Scope new_scope);
	// A transform that user code has set in the meantime is kept.
	void reset();

private:
	Affine read_transform(const binding::Node& node) const;
	void write_transform(const binding::Node& node, const Affine& transform) const;

	binding::Callable deferred_reset;
	binding::Weak<binding::Node> owner; // A CanvasLayer or a Viewport.
	Scope scope = Scope::canvas;
	Affine original;
	Affine shifted;
};

} // namespace tiltcard::input
