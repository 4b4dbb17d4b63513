// Whole numbers from floats. Software drivers convert one pixel at a time, which costs more than a hash.

// ivec2(round(point)), for up to four million either way: a float this large holds it in its lowest bits.
ivec2 tilt_rounded(vec2 point) {
	return floatBitsToInt(point + 12582912.0) - 0x4b400000;
}
