// card_tilt.gdshader with the burn finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/burn.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
