// The edge of a thick card. Each pixel's ray is followed through the cube of src/core/edge_geometry.h until it meets
// the card's silhouette, so no pixel is drawn twice and the edge fades as the face does.

#include "sampling.gdshaderinc"

const int TILT_EDGE_STEPS = 16;

struct TiltEdge {
	float opacity;
	float brightness;
	vec2 position; // Where the ray met the card, in 0..1 across it.
};

// `point` is homogeneous, on the unit square of Slab::side. The result has the same scale.
vec3 tilt_in_cube(vec3 point, vec3 eye) {
	vec3 away = abs(eye);
	vec2 along = point.xy - 0.5 * point.z;
	vec3 sides = 0.5 * point.z * sign(eye);
	vec3 on_wall = away.x >= away.y ? vec3(sides.x, along.yx) : vec3(along.x, sides.y, along.y);
	return away.z >= max(away.x, away.y) ? vec3(along, sides.z) : on_wall;
}

// Where the ray crosses the face: homogeneous, in 0..1 across it.
vec3 tilt_on_face(vec3 point, vec3 eye) {
	vec3 start = tilt_in_cube(point, eye);
	float depth = start.z + 0.5 * point.z;
	float height = -0.5 - eye.z;
	return vec3((eye.xy + 0.5) * depth + (start.xy + 0.5 * point.z) * height, depth + height * point.z);
}

// Seen along each axis, how far the ray is inside the cube's outline. It is linear on the screen.
vec3 tilt_inside_outline(vec3 point, vec3 eye, vec3 turn, vec3 heading) {
	vec3 start = tilt_in_cube(point, eye);
	vec3 ray = (start - eye * point.z) * heading;
	return 0.5 * (ray.yzx + ray.zxy) - cross(eye, start) * turn;
}

// The share of the pixel that the cube covers.
float tilt_cube_coverage(vec3 point, vec3 along_x, vec3 along_y, vec3 eye) {
	vec3 start = tilt_in_cube(point, eye);
	vec3 turn = step(0.0, cross(eye, start)) * 2.0 - 1.0;
	vec3 heading = step(0.0, start - eye * point.z) * 2.0 - 1.0;
	vec3 step_x = tilt_inside_outline(along_x, eye, turn, heading);
	vec3 step_y = tilt_inside_outline(along_y, eye, turn, heading);
	vec3 pixel = max(sqrt(step_x * step_x + step_y * step_y), vec3(1e-12));
	vec3 near = tilt_inside_outline(point, eye, turn, heading) / pixel;
	// A cube that is thinner than a pixel has both its outlines in that pixel.
	vec3 far = tilt_inside_outline(point, eye, -turn, heading) / pixel;
	vec3 inside = clamp(near + 0.5, 0.0, 1.0) + clamp(far + 0.5, 0.0, 1.0) - 1.0;
	return max(min(inside.x, min(inside.y, inside.z)), 0.0);
}

// The face will be drawn over it with an opacity of `face` * `fade`. `texel_span` is the face's.
TiltEdge tilt_edge(sampler2D art, TiltSource source, vec4 texels, vec2 texel_span, vec3 point, vec3 along_x, vec3 along_y,
		vec3 eye, float face, float fade) {
	vec3 start = tilt_in_cube(point, eye) / point.z;
	vec3 ray = start - eye;
	vec3 heading = step(0.0, ray) * 2.0 - 1.0;
	vec3 pace = 1.0 / max(abs(ray), vec3(1e-6));
	vec3 entries = (-0.5 - start * heading) * pace;
	vec3 exits = entries + pace;
	float entry = max(entries.x, max(entries.y, entries.z));
	float exit = max(min(exits.x, min(exits.y, exits.z)), entry);
	float solid = 0.0;
	vec2 position = vec2(0.5);
	for (int index = 0; index <= TILT_EDGE_STEPS && solid < 0.995; index++) {
		vec2 at = clamp(start.xy + ray.xy * mix(entry, exit, float(index) / float(TILT_EDGE_STEPS)) + 0.5, 0.0, 1.0);
		float opacity = tilt_sample_once(art, source, texels.xy + at * texels.zw, texel_span, 0.0).a;
		position = opacity > solid ? at : position;
		solid = max(solid, opacity);
	}
	solid *= tilt_cube_coverage(point, along_x, along_y, eye);

	// The left and right sides are lighter than the top and bottom.
	vec2 inset = max((0.5 - abs(position - 0.5)) * abs(texels.zw), vec2(0.0)) + 0.01;
	float brightness = mix(0.7, 0.9, inset.y / (inset.x + inset.y));
	return TiltEdge(max(solid - face, 0.0) / (1.0 - min(fade, 1.0) * face), brightness, position);
}
