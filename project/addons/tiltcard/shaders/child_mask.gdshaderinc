// Stands in for the engine's clip_children inside a cell. The engine's version takes what is under the
// mask to be opaque, and so paints black where a face is clear. TILT_MASK_SHOWS is "Clip + Draw".

render_mode blend_premul_alpha, unshaded;

uniform sampler2D children : hint_screen_texture, repeat_disable, filter_nearest;

void fragment() {
	vec4 group = textureLod(children, SCREEN_UV, 0.0);
#ifdef TILT_MASK_SHOWS
	group += vec4(COLOR.rgb * COLOR.a, COLOR.a) * (1.0 - group.a);
#endif
	COLOR = group * COLOR.a;
}
