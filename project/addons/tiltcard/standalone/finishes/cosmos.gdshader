// card_tilt.gdshader with the cosmos finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/cosmos.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
