// card_tilt.gdshader with the depth_window finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/depth_window.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
