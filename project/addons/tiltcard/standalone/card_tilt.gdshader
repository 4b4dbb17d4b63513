// Turns a TextureRect or Sprite2D in perspective, inside its own rectangle.
shader_type canvas_item;

#include "card_tilt.gdshaderinc"
