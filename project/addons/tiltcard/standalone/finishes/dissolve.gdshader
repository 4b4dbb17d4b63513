// card_tilt.gdshader with the dissolve finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/dissolve.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
