// card_tilt.gdshader with the frozen finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/frozen.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
