<?xml version="1.0" encoding="UTF-8" ?>
<class name="TiltLayer" inherits="Control">
	<brief_description>
		Content that floats above or below a card, or that is on its back.
	</brief_description>
	<description>
		As a direct child of a [TiltCard] or [TiltCard2D], it floats its own children at [member depth], with true parallax. At rest every layer is drawn where it was placed. On a [TiltCard], a raised button is clicked where it is drawn. Anywhere else it is a plain [Control].
		Layers are drawn in tree order, whatever their depth, so put the deepest first. Each one with a depth or a window takes video memory of its own while the card is tilted.
	</description>
	<members>
		<member name="depth" type="float" setter="set_depth" getter="get_depth" default="0.0">
			How far the layer floats above the face, in pixels, from -10000 to 10000. A negative depth sinks it into the card, which looks best with a [member window]. It is never drawn higher than halfway to the camera.
		</member>
		<member name="mouse_filter" type="int" setter="set_mouse_filter" getter="get_mouse_filter" overrides="Control" enum="Control.MouseFilter" default="2" />
		<member name="side" type="int" setter="set_side" getter="get_side" enum="TiltLayer.CardSide" default="0">
			The side of the card that the layer is on. It is drawn, clicked and focused only while that side shows. To edit a back layer, turn the card's [member TiltCard.face_up] off.
		</member>
		<member name="window" type="Rect2" setter="set_window" getter="get_window" default="Rect2(0, 0, 0, 0)">
			A rectangle on the card's face, in the card's local pixels, outside which the layer is not drawn. It stays put while the layer slides behind it, so make sunken content larger than its window. A rectangle with no area clips nothing.
		</member>
	</members>
	<constants>
		<constant name="CARD_SIDE_FRONT" value="0" enum="CardSide">
			The layer shows while the card is face up.
		</constant>
		<constant name="CARD_SIDE_BACK" value="1" enum="CardSide">
			The layer shows, unmirrored, while the card is face down.
		</constant>
	</constants>
</class>
