// card_tilt.gdshader with the etched finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/etched.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
