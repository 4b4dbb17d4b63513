// Reads a picture that is seen in perspective: no shimmer where it shrinks, and no jagged edge.

// Bilinear filtering alone is clean up to this many texels to a pixel.
const float TILT_SINGLE_TAP_SPAN = 1.5;
// A footprint's longer side is averaged over at most this many texels, which takes 8 taps.
const float TILT_WIDEST_BOX = 14.0;

struct TiltSource {
	vec2 texel_size; // One texel, in UV.
	vec4 bounds; // The first and last texel centres that may be read, so no atlas neighbour bleeds in.
	float blend; // The narrowest border between two texels, in texels: 1 is linear, 0 is nearest.
	bool mipmapped;
	bool premultiplied;
};

// How far `point.xy / point.z` moves, on each axis, across one screen pixel. `point` must be linear
// on the screen: its derivatives are then exact, even in pixels beyond the horizon.
vec2 tilt_pixel_span(vec3 point, vec3 along_x, vec3 along_y) {
	vec2 position = point.xy / point.z;
	vec2 step_x = along_x.xy - position * along_x.z;
	vec2 step_y = along_y.xy - position * along_y.z;
	// The floor keeps later divisions finite.
	return max(sqrt(step_x * step_x + step_y * step_y) / abs(point.z), vec2(1e-6));
}

// The share of a pixel, `span` wide and centred at `position`, that lies in the unit square.
float tilt_coverage(vec2 position, vec2 span) {
	vec2 pixels = 1.0 / span;
	vec2 inside = clamp(min(min(position, 1.0 - position) * pixels + 0.5, pixels), 0.0, 1.0);
	return inside.x * inside.y;
}

// One premultiplied bilinear tap.
vec4 tilt_tap(sampler2D art, TiltSource source, vec2 texel, float level) {
	vec4 color = textureLod(art, clamp(texel, source.bounds.xy, source.bounds.zw) * source.texel_size, level);
	return vec4(color.rgb * (source.premultiplied ? 1.0 : color.a), color.a);
}

// Where one bilinear tap weighs the texels `first` and `first + 1` as the box from `low` to `high`
// does, and that pair's weight.
vec2 tilt_texel_pair(float first, float low, float high) {
	float left = max(min(high, first + 1.0) - max(low, first), 0.0);
	float right = max(min(high, first + 2.0) - max(low, first + 1.0), 0.0);
	return vec2(first + 0.5 + right / max(left + right, 1e-6), left + right);
}

// The exact average over what a box covers of the picture, in cells `stride` texels wide, with one tap for four.
vec4 tilt_box_average(sampler2D art, TiltSource source, vec2 texel, vec2 box, vec2 stride, float level) {
	// A box beside the picture keeps a sliver of its edge.
	const float SLIVER = 1.0 / 64.0;
	vec4 whole = (source.bounds + vec4(-0.5, -0.5, 0.5, 0.5)) / stride.xyxy;
	vec2 low = min(max(texel / stride - 0.5 * box, whole.xy), whole.zw - SLIVER);
	vec2 high = max(min(texel / stride + 0.5 * box, whole.zw), low + SLIVER);
	vec4 sum = vec4(0.0);
	for (float y = floor(low.y); y < high.y; y += 2.0) {
		vec2 row = tilt_texel_pair(y, low.y, high.y);
		for (float x = floor(low.x); x < high.x; x += 2.0) {
			vec2 column = tilt_texel_pair(x, low.x, high.x);
			sum += tilt_tap(art, source, vec2(column.x, row.x) * stride, level) * (column.y * row.y);
		}
	}
	return sum / ((high.x - low.x) * (high.y - low.y));
}

vec4 tilt_sample_minified(sampler2D art, TiltSource source, vec2 texel, vec2 span, float level) {
	// Mipmaps take the shrinking that both axes share. Without them, two taps across must do.
	float shared_stride = max(min(span.x, span.y) / (source.mipmapped ? 1.0 : 3.0), 1.0);
	vec2 stride = max(span / TILT_WIDEST_BOX, vec2(shared_stride));
	vec2 cells = span / stride;
	// The box opens from one cell at the threshold, so no seam shows where the taps begin.
	vec2 box = clamp(1.0 + 3.0 * (cells - TILT_SINGLE_TAP_SPAN), vec2(1.0), vec2(TILT_WIDEST_BOX));
	box = min(box, max(cells, vec2(1.0)));
	// With mipmaps, most pixels end here.
	if (max(box.x, box.y) <= 1.0) {
		return tilt_tap(art, source, texel, level);
	}
	return tilt_box_average(art, source, texel, box, stride, level);
}

// One tap, moved so that texels blend only over the source's border.
vec4 tilt_sample_once(sampler2D art, TiltSource source, vec2 texel, vec2 span, float level) {
	vec2 border = clamp(span * (source.blend > 0.0 ? source.blend : 1.0), vec2(source.blend), vec2(1.0));
	vec2 corner = floor(texel + 0.5);
	return tilt_tap(art, source, corner + clamp((texel - corner) / border, -0.5, 0.5), level);
}

// The premultiplied colour of a pixel that covers `span` texels around `texel`.
vec4 tilt_sample(sampler2D art, TiltSource source, vec2 texel, vec2 span) {
	float level = 0.0;
	if (source.mipmapped) {
		// An import may store a picture at another size than the one that it reports.
		vec2 stored_span = span * vec2(textureSize(art, 0)) * source.texel_size;
		level = max(log2(min(stored_span.x, stored_span.y)), 0.0);
	}
	if (max(span.x, span.y) > TILT_SINGLE_TAP_SPAN) {
		return tilt_sample_minified(art, source, texel, span, level);
	}
	return tilt_sample_once(art, source, texel, span, level);
}

// A Catmull-Rom curve through the texels, which keeps edges crisp between them. The two middle texels
// of each axis share a bilinear tap, and the four corner taps weigh too little to take.
vec4 tilt_sample_sharply(sampler2D art, TiltSource source, vec2 texel) {
	vec2 first = floor(texel - 0.5) + 0.5;
	vec2 t = texel - first;
	vec2 before = -0.5 * t * (1.0 - t) * (1.0 - t);
	vec2 after = -0.5 * t * t * (1.0 - t);
	vec2 between = 1.0 - before - after;
	vec2 middle = first + t * (0.5 + t * (2.0 - 1.5 * t)) / between;
	vec4 sum = tilt_tap(art, source, middle, 0.0) * (between.x * between.y);
	sum += (tilt_tap(art, source, vec2(first.x - 1.0, middle.y), 0.0) * before.x
			+ tilt_tap(art, source, vec2(first.x + 2.0, middle.y), 0.0) * after.x) * between.y;
	sum += (tilt_tap(art, source, vec2(middle.x, first.y - 1.0), 0.0) * before.y
			+ tilt_tap(art, source, vec2(middle.x, first.y + 2.0), 0.0) * after.y) * between.x;
	sum = max(sum / (between.x + between.y - between.x * between.y), vec4(0.0));
	return sum / max(sum.a, 1.0);
}
