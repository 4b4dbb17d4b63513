// card_tilt.gdshader with the radiant finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/radiant.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
