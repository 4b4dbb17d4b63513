// card_tilt.gdshader with the negative finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/negative.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
