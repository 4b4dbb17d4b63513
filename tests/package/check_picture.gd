extends SceneTree
## Holds a picture of one of the game's scenes against the documented formulas.
## Its arguments are the scene's name and the picture's path.

const Formula := preload("../../project/tests/support/formula.gd")
const Pixels := preload("../../project/tests/support/pixels.gd")

const LEFT := Rect2(50, 60, 200, 280)
const MIDDLE := Rect2(350, 60, 200, 280)
const RIGHT := Rect2(650, 60, 200, 280)
## White under the finish "disabled", whose hatching adds up to 3 levels.
const DISABLED := Color(0.64, 0.66, 0.7)

var image: Image
var measured := 0
var failed := 0


func _initialize():
	var arguments := OS.get_cmdline_user_args()
	image = Image.load_from_file(arguments[1])
	call("check_" + arguments[0])
	quit(0 if measured > 0 and failed == 0 else 1)


func check_cards():
	check_outline(Formula.project_corners(LEFT, Vector2(30, -20)), "the textured card")
	check_outline(Formula.project_corners(MIDDLE, Vector2(-40, 25)), "the labelled card")
	var letter := middle_of_red(Rect2i(10, 0, 60, 58)) - Vector2(10, 0)
	var expected := Formula.project_point(MIDDLE.position + Vector2(140, 20) + letter, MIDDLE, Vector2(-40, 25))
	check(middle_of_red(MIDDLE).distance_to(expected), 0.5, "the label's place")
	check_disabled(Formula.project_corners(RIGHT, Vector2(20, 35)))


func check_standalone():
	check_outline(inside_margin(LEFT, Vector2(22, 16)), "the scripted card")
	# With the pointer on its right edge, hover_3d turns a unit square 0.35 radians, seen from 2 away.
	var square := Formula.project_corners(Rect2(0, 0, 1, 1), Vector2(-rad_to_deg(0.35), 0), 2.0)
	check_outline(square.map(func(corner): return MIDDLE.position + corner * MIDDLE.size), "the hovered card")
	check_disabled(inside_margin(RIGHT, Vector2(20, 35)))


func inside_margin(node: Rect2, tilt_degrees: Vector2) -> Array:
	return Formula.project_corners(Rect2(node.position + 0.1 * node.size, 0.8 * node.size), tilt_degrees)


func check_outline(corners: Array, what: String):
	check(Pixels.measure_outline_error(image, corners), 0.25, "the edges of " + what)


func check_disabled(corners: Array):
	check(Pixels.get_color_difference(Pixels.get_color(image, RIGHT.get_center()), DISABLED), 4.0, "the finish's colour")
	# Edges are measured on white.
	image.adjust_bcs(1.0 / DISABLED.r, 1.0, 1.0)
	check_outline(corners, "the finished card")


func middle_of_red(area: Rect2i) -> Vector2:
	var sum := Vector3.ZERO
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			var color := image.get_pixel(x, y)
			sum += Vector3(x + 0.5, y + 0.5, 1.0) * (color.r - color.g)
	return Vector2(sum.x, sum.y) / sum.z


func check(error: float, allowed: float, what: String):
	print("%s: off by %.2f, of %.2f allowed" % [what, error, allowed])
	measured += 1
	failed += 0 if error <= allowed else 1
