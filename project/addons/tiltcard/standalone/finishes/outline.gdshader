// card_tilt.gdshader with the outline finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/outline.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
