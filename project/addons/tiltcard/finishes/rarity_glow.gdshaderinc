// Light from behind the card: white-hot at its edge, with streamers that waver in the haze around it.

#include "res://addons/tiltcard/shaders/finish_input.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_color.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_noise.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_shapes.gdshaderinc"
#include "res://addons/tiltcard/shaders/finish_silhouette.gdshaderinc"

uniform vec3 glow_color : source_color = vec3(1.0, 0.72, 0.2);
/** As a fraction of the card's height. Keep it within the finish's reach. */
uniform float radius : hint_range(0.01, 0.08) = 0.07;
uniform float streamers : hint_range(0.0, 1.0) = 0.7;
uniform float speed : hint_range(0.0, 4.0) = 1.0;

// Noise that is the same all along a ray from the card's middle, 0..1.
float rays(FinishInput card) {
	vec2 bearing = finish_unit(card.uv - 0.5) * 8.0 + finish_scatter(card);
	float drift = finish_drift(card, 0.5 * speed);
	return 0.6 * finish_noise(bearing + vec2(0.0, drift)) + 0.4 * finish_noise(finish_finer(bearing) - vec2(2.0 * drift, 0.0));
}

vec4 finish(FinishInput card, sampler2D art) {
	vec2 edge = finish_edge(card, art, 0.3 * radius, radius);
	float away = edge.x / radius;
	if (away <= -0.299 || away >= 0.999) {
		return card.color;
	}
	vec3 hue = finish_srgb(glow_color);
	float ray = mix(0.6, smoothstep(0.15, 0.85, rays(card)), streamers);
	float spill = clamp(1.0 + away / 0.3, 0.0, 1.0);
	vec3 face = finish_under_ink(card.color.rgb, hue * spill * spill * (0.7 + 0.5 * ray), 0.0);

	float haze = 1.0 - clamp(away, 0.0, 1.0);
	haze *= haze * mix(haze * haze * 1.3, 1.25, ray);
	vec3 glow = finish_screen(hue * mix(hue, vec3(1.0), min(0.4 + 1.5 * haze, 1.0)), vec3(0.9 * finish_bell(away * 4.0)));
	// Light casts no shadow, and the shadow is drawn with pixels about as wide as the glow.
	float visible = finish_detail(1.0 / radius, card.pixel / card.size.y);
	return finish_over(finish_apply(card, face), vec4(glow, min(haze, 1.0) * spill * spill * edge.y * visible * card.amount));
}
