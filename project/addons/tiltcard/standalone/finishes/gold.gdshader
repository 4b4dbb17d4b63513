// card_tilt.gdshader with the gold finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/gold.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
