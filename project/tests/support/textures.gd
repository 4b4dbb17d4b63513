## Pictures made for tests.

@warning_ignore_start("integer_division")


static func create_blank_image(size: Vector2i, color: Color) -> Image:
	var image := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	image.fill(color)
	return image


static func create_solid(size: Vector2i, color := Color.WHITE) -> ImageTexture:
	return ImageTexture.create_from_image(create_blank_image(size, color))


## `shade` takes a Vector2i and returns that pixel's Color.
static func create_shaded_image(size: Vector2i, shade: Callable) -> Image:
	var image := create_blank_image(size, Color.TRANSPARENT)
	for y in size.y:
		for x in size.x:
			image.set_pixel(x, y, shade.call(Vector2i(x, y)))
	return image


static func create_checker(size: Vector2i, square: Vector2i, even := Color.WHITE, odd := Color.BLACK) -> ImageTexture:
	var shade := func(at: Vector2i): return odd if (at.x / square.x + at.y / square.y) % 2 else even
	return ImageTexture.create_from_image(create_shaded_image(size, shade))


## Red, green, blue and yellow quarters in reading order: any mirroring or turn shows.
static func create_quadrants(size: Vector2i) -> ImageTexture:
	var image := create_blank_image(size, Color.RED)
	var half := size / 2
	image.fill_rect(Rect2i(Vector2i(half.x, 0), size), Color.GREEN)
	image.fill_rect(Rect2i(Vector2i(0, half.y), size), Color.BLUE)
	image.fill_rect(Rect2i(half, size), Color.YELLOW)
	return ImageTexture.create_from_image(image)


## Grey 128, with a half-transparent patch in the middle.
static func create_patched_gray(size: Vector2i) -> ImageTexture:
	var image := create_blank_image(size, Color8(128, 128, 128))
	image.fill_rect(Rect2i(size / 4, size / 2), Color8(128, 128, 128, 128))
	return ImageTexture.create_from_image(image)


static func create_rounded(size: Vector2i, radius: float, color := Color.GRAY) -> ImageTexture:
	var half := Vector2(size) / 2.0
	var shade := func(at: Vector2i):
		var beyond := ((Vector2(at) + Vector2(0.5, 0.5) - half).abs() - half + Vector2(radius, radius)).maxf(0.0)
		return Color(color, clampf(radius - beyond.length() + 0.5, 0.0, 1.0))
	return ImageTexture.create_from_image(create_shaded_image(size, shade))


## Opaque random colours, the same for the same seed.
static func create_noise_image(size: Vector2i, seed_value := 1) -> Image:
	var random := RandomNumberGenerator.new()
	random.seed = seed_value
	return create_shaded_image(size, func(_at): return Color(random.randf(), random.randf(), random.randf()))
