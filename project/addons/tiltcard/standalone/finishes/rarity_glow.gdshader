// card_tilt.gdshader with the rarity_glow finish.
shader_type canvas_item;

#define TILT_FINISH
#include "res://addons/tiltcard/finishes/rarity_glow.gdshaderinc"
#include "res://addons/tiltcard/standalone/card_tilt.gdshaderinc"
