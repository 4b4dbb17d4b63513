// card_tilt.gdshader with the glitter finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/glitter.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
