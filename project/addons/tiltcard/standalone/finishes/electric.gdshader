// card_tilt.gdshader with the electric finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/electric.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
