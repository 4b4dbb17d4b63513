// card_tilt.gdshader with the shattered finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/shattered.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
