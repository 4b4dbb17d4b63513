// card_tilt.gdshader with the glitch finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/glitch.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
