// card_tilt.gdshader with the polychrome finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/polychrome.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
