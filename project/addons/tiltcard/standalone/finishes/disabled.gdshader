// card_tilt.gdshader with the disabled finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/disabled.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
