// Draws the quads of TiltCard and TiltCard2D. The addon includes this after a render_mode, and any of:
//   TILT_LINEAR_LIGHT   the viewport blends in linear light
//   TILT_REGIONS        the quads read atlas regions, and not textures of the user's
//   TILT_EXTRAS         shadows, edges or a specular highlight may be among the quads
//   TILT_FINISHES       tilt_finish_stack() exists
//   TILT_DARKENS        the region was white before its items were drawn
//   TILT_SUMS           its items were added or subtracted, and so is the quad
//   TILT_MULTIPLIES     its items were multiplied, and so is the quad
//   TILT_PREMULTIPLIED  the quad is blended with premultiplied alpha
//   TILT_PREFILTERS     the quad reduces a texture into a region, which will be filtered again
//   TILT_WRITES_SHADOW_MASK  the quad is a shadow that is drawn once, into the page of masks
//   TILT_READS_SHADOW_MASK   shadows come from that page. It excludes TILT_FINISHES.

#include "slots.gdshaderinc"
#include "sampling.gdshaderinc"
#include "highlights.gdshaderinc"
#ifdef TILT_EXTRAS
#include "shadow.gdshaderinc"
#include "edge.gdshaderinc"
#endif

// Text in a region is resampled once more than plain text. A border under a texel wide offsets that.
const float TILT_REGION_BLEND = 0.75;

// Beside the engine's own, WebGL 2 and Vulkan promise room for seven varyings.
varying vec4 tilt_point; // (u, v, 1) / w across the quad, which is linear on the screen; then the record's slot.
varying flat vec4 tilt_texels; // The quad's part of the texture.
varying flat vec4 tilt_from_highlight; // The quad's part of the card, in UV from the highlight's centre.
varying flat vec4 tilt_shading; // What Quad::shading holds, then the flags.
varying flat vec4 tilt_tint;
#ifdef TILT_FINISHES
varying flat vec4 tilt_viewing; // Lean, camera distance and seed.
varying flat vec4 tilt_finishing; // The card's size, the loop clock and the first amount.
#endif
#ifdef TILT_READS_SHADOW_MASK
uniform sampler2D tilt_shadow_masks : filter_linear, repeat_disable;
varying vec3 tilt_mask_point; // Homogeneous UV on that page.
varying flat vec4 tilt_mask_bounds; // The first and last texel centres of the mask, in UV.
#endif

// How far across the quad one screen pixel reaches, at one of its corners.
vec2 tilt_pixel_at(mat3 to_local, vec2 corner, mat2 to_screen) {
	vec3 point = to_local * vec3(corner, 1.0);
	vec2 position = point.xy / point.z;
	vec2 across = to_screen * (to_local[0].xy - position * to_local[0].z) / point.z;
	vec2 down = to_screen * (to_local[1].xy - position * to_local[1].z) / point.z;
	float area = abs(across.x * down.y - across.y * down.x);
	return vec2(length(down), length(across)) / max(area, 1e-9);
}

void vertex() {
	// A quad is sent as the unit square at twice its slot's coordinates.
	ivec2 slot = ivec2(VERTEX * 0.5 + 0.25);
	vec2 corner = round(VERTEX) - 2.0 * vec2(slot);
	// The compiler merges the reads of one field.
	vec4 across = vec4(tilt_slot_field(slot, TILT_ACROSS_FIELD).TILT_ACROSS_PART,
			tilt_slot_field(slot, TILT_MARGIN_X_FIELD).TILT_MARGIN_X_PART);
	vec4 down = vec4(tilt_slot_field(slot, TILT_DOWN_FIELD).TILT_DOWN_PART,
			tilt_slot_field(slot, TILT_MARGIN_Y_FIELD).TILT_MARGIN_Y_PART);
	vec4 origin = vec4(tilt_slot_field(slot, TILT_ORIGIN_FIELD).TILT_ORIGIN_PART,
			tilt_slot_field(slot, TILT_RECORD_SLOT_FIELD).TILT_RECORD_SLOT_PART);
	tilt_texels = tilt_slot_field(slot, TILT_TEXELS_FIELD).TILT_TEXELS_PART;
	tilt_from_highlight = tilt_slot_field(slot, TILT_FROM_HIGHLIGHT_FIELD).TILT_FROM_HIGHLIGHT_PART;
	tilt_shading = vec4(tilt_slot_field(slot, TILT_SHADING_FIELD).TILT_SHADING_PART,
			tilt_slot_field(slot, TILT_FLAGS_FIELD).TILT_FLAGS_PART);
	tilt_tint = COLOR;

	vec2 margin = vec2(across.w, down.w);
#ifdef TILT_READS_SHADOW_MASK
	bool has_shadow = (int(tilt_shading.w) & TILT_MASKED_SHADOW) != 0;
	ivec2 record = tilt_slot_numbered(origin.w);
	vec4 margins = tilt_slot_field(record, TILT_MASK_MARGINS_FIELD).TILT_MASK_MARGINS_PART;
	margin = has_shadow ? mix(margins.xy, margins.zw, corner) : margin;
#endif

	// The quad reaches past the card to hold its smoothed edge: by a whole pixel if it will be snapped.
	mat3 to_local = mat3(across.xyz, down.xyz, origin.xyz);
	mat4 to_screen = CANVAS_MATRIX * MODEL_MATRIX;
	float border = (int(tilt_shading.w) & TILT_SNAPPED) != 0 ? 1.0 : 0.55;
	vec2 pixel = tilt_pixel_at(to_local, corner, mat2(to_screen[0].xy, to_screen[1].xy));
	vec2 reach = margin + min(border * pixel, vec2(4.0));
	// It never goes more than halfway to the camera.
	float depth_gained = dot(reach, abs(vec2(across.z, down.z)));
	reach *= min(0.5 * (to_local * vec3(corner, 1.0)).z / max(depth_gained, 1e-9), 1.0);

	vec2 position = corner + (2.0 * corner - 1.0) * reach;
	vec3 point = to_local * vec3(position, 1.0);
	VERTEX = point.xy / point.z;
	tilt_point = vec4(vec3(position, 1.0) / point.z, origin.w);
	// The engine reads normal maps here.
	UV = (tilt_texels.xy + position * tilt_texels.zw) * TEXTURE_PIXEL_SIZE;

#ifdef TILT_READS_SHADOW_MASK
	mat3 to_mask = mat3(tilt_slot_field(record, TILT_MASK_ACROSS_FIELD).TILT_MASK_ACROSS_PART.xyz,
			tilt_slot_field(record, TILT_MASK_DOWN_FIELD).TILT_MASK_DOWN_PART.xyz,
			tilt_slot_field(record, TILT_MASK_ORIGIN_FIELD).TILT_MASK_ORIGIN_PART.xyz);
	vec4 mask = tilt_slot_field(record, TILT_MASK_TEXELS_FIELD).TILT_MASK_TEXELS_PART;
	vec2 mask_texel_size = 1.0 / vec2(textureSize(tilt_shadow_masks, 0));
	tilt_mask_point = to_mask * tilt_point.xyz * vec3(mask_texel_size, 1.0);
	tilt_mask_bounds = vec4(mask.xy + 0.5, mask.xy + mask.zw - 0.5) * mask_texel_size.xyxy;
#endif
#ifdef TILT_FINISHES
	slot = tilt_slot_numbered(origin.w);
	tilt_viewing = vec4(tilt_slot_field(slot, TILT_LEAN_FIELD).TILT_LEAN_PART,
			tilt_slot_field(slot, TILT_CAMERA_DISTANCE_FIELD).TILT_CAMERA_DISTANCE_PART,
			tilt_slot_field(slot, TILT_SEED_FIELD).TILT_SEED_PART);
	tilt_finishing = vec4(tilt_slot_field(slot, TILT_SIZE_FIELD).TILT_SIZE_PART,
			tilt_slot_field(slot, TILT_LOOP_CLOCK_FIELD).TILT_LOOP_CLOCK_PART,
			tilt_slot_field(slot, TILT_AMOUNT_0_FIELD).TILT_AMOUNT_0_PART);
#endif
}

TiltSource tilt_source_of(vec4 texels, int flags, vec2 texel_size) {
	vec2 middle = texels.xy + 0.5 * texels.zw;
	vec2 reach = max(0.5 * abs(texels.zw) - 0.5, vec2(0.0));
	vec4 bounds = vec4(middle - reach, middle + reach);
#ifdef TILT_REGIONS
	float blend = (flags & TILT_LINEAR) != 0 ? 1.0 : TILT_REGION_BLEND;
	return TiltSource(texel_size, bounds, (flags & (TILT_PIXELATED | TILT_NEAREST)) != 0 ? 0.0 : blend, false, true);
#else
	return TiltSource(texel_size, bounds, (flags & TILT_NEAREST) != 0 ? 0.0 : 1.0, (flags & TILT_MIPMAPPED) != 0, false);
#endif
}

// Most pixels need one tap, and pay for one branch.
vec4 tilt_face_color(sampler2D art, TiltSource source, int flags, vec2 texel, vec2 span) {
	bool is_minified = max(span.x, span.y) > TILT_SINGLE_TAP_SPAN;
#ifdef TILT_REGIONS
	if (is_minified || (flags & TILT_BICUBIC) != 0) {
		return is_minified ? tilt_sample_minified(art, source, texel, span, 0.0) : tilt_sample_sharply(art, source, texel);
	}
	return tilt_sample_once(art, source, texel, span, 0.0);
#else
	if (is_minified || (flags & (TILT_NEAREST | TILT_MIPMAPPED)) != 0) {
		return tilt_sample(art, source, texel, span);
	}
	return tilt_tap(art, source, texel, 0.0);
#endif
}

#ifdef TILT_LINEAR_LIGHT
// Highlights and finishes are made for sRGB. The power curve is near enough, and undoes exactly.
vec4 tilt_regraded(vec4 color, float power) {
	return vec4(pow(max(color.rgb / max(color.a, 1e-4), vec3(1e-9)), vec3(power)) * color.a, color.a);
}
#endif

void fragment() {
	int flags = tilt_rounded(tilt_shading.ww).x;
	vec3 point = tilt_point.xyz;
	vec3 along_x = dFdx(point);
	vec3 along_y = dFdy(point);
#ifdef TILT_EXTRAS
	bool is_face = (flags & (TILT_SHADOW | TILT_EDGE)) == 0;
	vec3 side_x = along_x;
	vec3 side_y = along_y;
	// An edge first finds how much of the pixel the face covers.
	if ((flags & TILT_EDGE) != 0) {
		point = tilt_on_face(point, tilt_shading.xyz);
		point.z = max(point.z, 1e-6);
		along_x = tilt_on_face(along_x, tilt_shading.xyz);
		along_y = tilt_on_face(along_y, tilt_shading.xyz);
	}
#endif
	vec2 position = point.xy / point.z;
	vec2 span = tilt_pixel_span(point, along_x, along_y);
	TiltSource source = tilt_source_of(tilt_texels, flags, TEXTURE_PIXEL_SIZE);

	vec4 color;
#if defined(TILT_EXTRAS) && !defined(TILT_READS_SHADOW_MASK)
	if ((flags & TILT_SHADOW) != 0) {
		span = max(span, tilt_shading.xy);
		color = vec4(tilt_shadow(TEXTURE, source, tilt_texels, position, span, FRAGCOORD.xy));
	} else
#endif
	{
		vec2 texel = tilt_texels.xy + position * tilt_texels.zw;
		vec2 footprint = (flags & TILT_PIXELATED) != 0 ? vec2(1e-7) : span;
		color = tilt_face_color(TEXTURE, source, flags, texel, footprint * abs(tilt_texels.zw));
#ifdef TILT_PREFILTERS
		// An unsharp mask offsets the blur of that second filter.
		vec4 blurred = tilt_face_color(TEXTURE, source, flags, texel, 2.0 * footprint * abs(tilt_texels.zw));
		color += 0.4 * (color - blurred);
		color = max(color, 0.0) / max(color.a, 1.0);
#endif
#ifdef TILT_DARKENS
		color = 1.0 - color;
#endif
#ifdef TILT_SUMS
		// The engine has summed the square of each alpha.
		color.a = min(max(sqrt(max(color.a, 0.0)), max(color.r, max(color.g, color.b))), 1.0);
#endif
		color *= tilt_coverage(position, footprint);
	}
#ifdef TILT_EXTRAS
	float brightness = 1.0;
	if ((flags & TILT_EDGE) != 0) {
		TiltEdge edge = TiltEdge(0.0, 0.0, position);
		if (color.a < 0.995) {
			edge = tilt_edge(TEXTURE, source, tilt_texels, span * abs(tilt_texels.zw), tilt_point.xyz, side_x, side_y,
					tilt_shading.xyz, color.a, tilt_tint.a);
		}
		color = vec4(edge.opacity);
		brightness = edge.brightness;
		position = edge.position;
		span = 1.0 / abs(tilt_texels.zw);
	}
#endif
	vec2 from_highlight = tilt_from_highlight.xy + position * tilt_from_highlight.zw;
#ifdef TILT_MULTIPLIES
	// The engine would modulate the white around the items too.
	vec4 absorption = color;
	if (max(max(abs(color.r), abs(color.g)), max(abs(color.b), abs(color.a))) < 1e-3) {
		discard;
	}
	color = vec4(1.0);
#endif
#ifdef TILT_LINEAR_LIGHT
	color = tilt_regraded(color, 1.0 / 2.2);
#endif

#ifdef TILT_FINISHES
	vec2 highlight = 0.5 + tilt_viewing.xy * TILT_HIGHLIGHT_TRAVEL;
	float max_opacity = (flags & TILT_KEEPS_SHAPE) != 0 ? color.a : 1.0;
#ifdef TILT_REGIONS
	if ((flags & TILT_SPARSE) != 0) {
		// No finish reaches more than half a height past the card, so most of such a quad needs none.
		vec2 overhang = (abs(from_highlight + highlight - 0.5) - 0.5) * tilt_finishing.xy / tilt_finishing.y;
		max_opacity = mix(max_opacity, color.a, smoothstep(0.5, 0.6, max(overhang.x, overhang.y)));
		if (max_opacity <= 0.0) {
			discard;
		}
	}
#endif
	vec2 pixel = span * abs(tilt_from_highlight.zw) * tilt_finishing.xy;
	FinishInput card = finish_input(from_highlight + highlight, tilt_finishing.xy, max(pixel.x, pixel.y),
			tilt_viewing.xy, tilt_viewing.z, tilt_viewing.w);
	card.color = vec4(color.rgb / max(color.a, 1e-4), color.a);
	// The compiler drops each of these reads unless the stack needs it.
	ivec2 slot = tilt_slot_numbered(tilt_point.w);
	card.amounts = vec4(tilt_finishing.w,
			tilt_slot_field(slot, TILT_AMOUNT_1_FIELD).TILT_AMOUNT_1_PART,
			tilt_slot_field(slot, TILT_AMOUNT_2_FIELD).TILT_AMOUNT_2_PART,
			tilt_slot_field(slot, TILT_AMOUNT_3_FIELD).TILT_AMOUNT_3_PART);
	card.more_amounts = vec4(
			tilt_slot_field(slot, TILT_AMOUNT_4_FIELD).TILT_AMOUNT_4_PART,
			tilt_slot_field(slot, TILT_AMOUNT_5_FIELD).TILT_AMOUNT_5_PART,
			tilt_slot_field(slot, TILT_AMOUNT_6_FIELD).TILT_AMOUNT_6_PART,
			tilt_slot_field(slot, TILT_AMOUNT_7_FIELD).TILT_AMOUNT_7_PART);
	card.clock = tilt_slot_field(slot, TILT_CLOCK_FIELD).TILT_CLOCK_PART;
	card.loop_clock = tilt_finishing.z;
	vec2 texels_per_card = tilt_texels.zw / max(tilt_from_highlight.zw, vec2(1e-6));
	card.art_map = vec4(tilt_texels.xy - (tilt_from_highlight.xy + highlight) * texels_per_card, texels_per_card);
	card.art_source = source;
	vec4 finished = tilt_finish_stack(card, TEXTURE);
	float opacity = clamp(finished.a, 0.0, max_opacity);
	// The ceiling keeps art that is brighter than white as it is, and stops a finish from going past it.
	color = vec4(clamp(finished.rgb, vec3(0.0), max(card.color.rgb, vec3(1.0))) * opacity, opacity);
#endif

#ifdef TILT_EXTRAS
	if (!is_face) {
		color.rgb = vec3(color.a * brightness);
	} else
#endif
	{
		float light = tilt_shading.x * tilt_glare(from_highlight);
#ifdef TILT_EXTRAS
		light += tilt_shading.y * tilt_specular(from_highlight, tilt_shading.z);
#endif
		color = tilt_add_light(color, light);
	}
#ifdef TILT_LINEAR_LIGHT
	color = tilt_regraded(color, 2.2);
#endif
#ifdef TILT_READS_SHADOW_MASK
	// Under a fading card the shadow shows as it would from a quad of its own. The tint applies to the sum.
	color = (flags & TILT_SHADOW) != 0 ? vec4(0.0) : color;
	float uncovered = (flags & TILT_MASKED_SHADOW) != 0 ? 1.0 - color.a * min(tilt_tint.a, 1.0) : 0.0;
	if (uncovered > 0.002) {
		vec2 uv = clamp(tilt_mask_point.xy / tilt_mask_point.z, tilt_mask_bounds.xy, tilt_mask_bounds.zw);
		color += uncovered * textureLod(tilt_shadow_masks, uv, 0.0);
	}
#endif
#if defined(TILT_MULTIPLIES)
	COLOR = (1.0 - absorption * color.a) * tilt_tint;
#elif defined(TILT_PREMULTIPLIED)
	COLOR = color * vec4(tilt_tint.rgb * tilt_tint.a, tilt_tint.a);
#else
	// The engine applies lights and a CanvasModulate to straight alpha.
	COLOR = vec4(color.rgb / max(color.a, 1e-4), color.a) * tilt_tint;
#endif
}
