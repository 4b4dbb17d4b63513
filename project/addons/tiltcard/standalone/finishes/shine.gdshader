// card_tilt.gdshader with the shine finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/shine.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
