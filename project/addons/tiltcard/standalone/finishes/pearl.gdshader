// card_tilt.gdshader with the pearl finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/pearl.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
