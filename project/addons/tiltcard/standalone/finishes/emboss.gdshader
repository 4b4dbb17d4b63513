// card_tilt.gdshader with the emboss finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/emboss.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
