// card_tilt.gdshader with the foil finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/foil.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
