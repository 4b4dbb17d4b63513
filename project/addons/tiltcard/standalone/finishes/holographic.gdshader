// card_tilt.gdshader with the holographic finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/holographic.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
