// card_tilt.gdshader with the hologram finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/hologram.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
