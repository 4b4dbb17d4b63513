// card_tilt.gdshader with the lenticular finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/lenticular.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
