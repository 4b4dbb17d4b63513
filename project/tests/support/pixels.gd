## Measurements of rendered pictures. Differences are in levels of 255.


static func get_max_difference(first: Image, second: Image) -> float:
	return first.compute_image_metrics(second, false).max


static func get_mean_difference(first: Image, second: Image) -> float:
	return first.compute_image_metrics(second, false).mean


static func get_color_difference(first: Color, second: Color) -> float:
	return 255.0 * maxf(absf(first.r - second.r), maxf(absf(first.g - second.g), absf(first.b - second.b)))


static func get_color(image: Image, point: Vector2) -> Color:
	return image.get_pixelv(Vector2i(point.floor()))


## The red channel at a point between pixel centres.
static func sample_red(image: Image, point: Vector2) -> float:
	var corner := (point - Vector2(0.5, 0.5)).floor()
	var weight := point - Vector2(0.5, 0.5) - corner
	var top := lerpf(get_color(image, corner).r, get_color(image, corner + Vector2.RIGHT).r, weight.x)
	var bottom := lerpf(get_color(image, corner + Vector2.DOWN).r, get_color(image, corner + Vector2.ONE).r, weight.x)
	return lerpf(top, bottom, weight.y)


## How far the edge of a white shape on black lies beyond `point`, along `outward`, in pixels.
static func measure_edge_offset(image: Image, point: Vector2, outward: Vector2) -> float:
	const REACH := 3.0
	const STEP := 0.125
	var covered := 0.0
	for i in int(2.0 * REACH / STEP):
		covered += sample_red(image, point + outward * ((i + 0.5) * STEP - REACH)) * STEP
	return covered - REACH


## The worst distance between the edges of a white quad on black and those through `corners`.
static func measure_outline_error(image: Image, corners: Array) -> float:
	var centre: Vector2 = (corners[0] + corners[1] + corners[2] + corners[3]) / 4.0
	var worst := 0.0
	for i in 4:
		var from: Vector2 = corners[i]
		var to: Vector2 = corners[(i + 1) % 4]
		var outward := (to - from).orthogonal().normalized()
		outward *= signf(outward.dot(from - centre))
		for share in [0.1, 0.5, 0.9]:
			worst = maxf(worst, absf(measure_edge_offset(image, from.lerp(to, share), outward)))
	return worst


## The largest channel difference among the pixels that are more than `radius` from any edge in both images.
## An edge is a change of more than `edge_levels` from the pixel's own colour.
static func get_max_interior_difference(first: Image, second: Image, radius := 2, edge_levels := 12.0) -> float:
	var first_data := first.get_data()
	var second_data := second.get_data()
	var row_size := int(float(first_data.size()) / first.get_height())
	var max_difference := 0.0
	for y in first.get_height():
		if first_data.slice(y * row_size, (y + 1) * row_size) == second_data.slice(y * row_size, (y + 1) * row_size):
			continue
		for x in first.get_width():
			var difference := get_color_difference(first.get_pixel(x, y), second.get_pixel(x, y))
			if difference > max_difference and [first, second].all(is_interior.bind(Vector2i(x, y), radius, edge_levels)):
				max_difference = difference
	return roundf(max_difference)


static func is_interior(image: Image, point: Vector2i, radius: int, edge_levels: float) -> bool:
	for y in range(-radius, radius + 1):
		for x in range(-radius, radius + 1):
			var neighbor := (point + Vector2i(x, y)).clamp(Vector2i.ZERO, image.get_size() - Vector2i.ONE)
			if get_color_difference(image.get_pixelv(neighbor), image.get_pixelv(point)) > edge_levels:
				return false
	return true


## The smallest rectangle around all that is not black.
static func get_lit_rect(image: Image) -> Rect2i:
	var grey: Image = image.duplicate()
	grey.convert(Image.FORMAT_L8)
	var data := grey.get_data()
	var width := grey.get_width()
	var dark_row := PackedByteArray()
	dark_row.resize(width)
	var found := Rect2i()
	for y in grey.get_height():
		var row := data.slice(y * width, (y + 1) * width)
		if row == dark_row:
			continue
		var first := 0
		var last := width - 1
		while row[first] == 0:
			first += 1
		while row[last] == 0:
			last -= 1
		var run := Rect2i(first, y, last - first + 1, 1)
		found = found.merge(run) if found.has_area() else run
	return found
