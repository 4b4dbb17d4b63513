<?xml version="1.0" encoding="UTF-8" ?>
<class name="TiltCard" inherits="Container">
	<brief_description>
		A container that tilts its texture and children as one card, in true perspective.
	</brief_description>
	<description>
		Tilts its [member texture], its children, or both. Put a card's existing visuals under it and change nothing in them: they lean toward the pointer as one piece, and Controls among them are hovered, clicked and focused where they are drawn. For a card in a 2D world, use [TiltCard2D].
		Each child [Control] is laid out to fill the card. To place things freely, put them in a plain [Control] child.
		With the keyboard's or pad's focus, the card draws its [code]focus[/code] theme style on its face, or else that of [Button].
		@card_description@
	</description>
	<methods>
		@card_methods@
	</methods>
	<members>
		@card_members@
		<member name="expand_mode" type="int" setter="set_expand_mode" getter="get_expand_mode" enum="TiltCard.ExpandMode" default="0">
			How the texture's size sets the card's minimum size, as in [member TextureRect.expand_mode]. With no [member texture], [member back_texture] counts. The card is never smaller than its children.
		</member>
		<member name="flip_h" type="bool" setter="set_flip_h" getter="is_flip_h" default="false">
			If [code]true[/code], [member texture] is mirrored left to right. The tilt, the children and [member back_texture] are not. To turn the card over, use [method flip].
		</member>
		<member name="flip_v" type="bool" setter="set_flip_v" getter="is_flip_v" default="false">
			If [code]true[/code], [member texture] is mirrored top to bottom. The tilt, the children and [member back_texture] are not.
		</member>
		<member name="stretch_mode" type="int" setter="set_stretch_mode" getter="get_stretch_mode" enum="TiltCard.StretchMode" default="0">
			How [member texture] and [member back_texture] fill the node, as in [member TextureRect.stretch_mode]. In the modes that leave part of the node empty, a card with no children is the texture alone: it turns about the texture's center, and is hit only there.
		</member>
		<member name="texture" type="Texture2D" setter="set_texture" getter="get_texture">
			The picture on the front, drawn under the children. Any [Texture2D] works. A card that has children needs none.
		</member>
	</members>
	<signals>
		@card_signals@
	</signals>
	<constants>
		@card_constants@
		<constant name="EXPAND_KEEP_SIZE" value="0" enum="ExpandMode">
			The card is at least as large as its texture.
		</constant>
		<constant name="EXPAND_IGNORE_SIZE" value="1" enum="ExpandMode">
			The texture does not count toward the minimum size, so the card can be smaller than it.
		</constant>
		<constant name="EXPAND_FIT_WIDTH" value="2" enum="ExpandMode">
			The minimum width is the card's current height.
		</constant>
		<constant name="EXPAND_FIT_WIDTH_PROPORTIONAL" value="3" enum="ExpandMode">
			The minimum width follows the card's current height, in the texture's aspect ratio.
		</constant>
		<constant name="EXPAND_FIT_HEIGHT" value="4" enum="ExpandMode">
			The minimum height is the card's current width.
		</constant>
		<constant name="EXPAND_FIT_HEIGHT_PROPORTIONAL" value="5" enum="ExpandMode">
			The minimum height follows the card's current width, in the texture's aspect ratio.
		</constant>
		<constant name="STRETCH_SCALE" value="0" enum="StretchMode">
			The texture is scaled to fill the node.
		</constant>
		<constant name="STRETCH_TILE" value="1" enum="StretchMode">
			The texture repeats across the node.
		</constant>
		<constant name="STRETCH_KEEP" value="2" enum="StretchMode">
			The texture keeps its size, in the top left corner.
		</constant>
		<constant name="STRETCH_KEEP_CENTERED" value="3" enum="StretchMode">
			The texture keeps its size, in the center.
		</constant>
		<constant name="STRETCH_KEEP_ASPECT" value="4" enum="StretchMode">
			The texture is scaled to fit and keeps its aspect ratio, in the top left corner.
		</constant>
		<constant name="STRETCH_KEEP_ASPECT_CENTERED" value="5" enum="StretchMode">
			The texture is scaled to fit and keeps its aspect ratio, in the center.
		</constant>
		<constant name="STRETCH_KEEP_ASPECT_COVERED" value="6" enum="StretchMode">
			The texture is scaled to cover the node and keeps its aspect ratio. What overflows is cut off.
		</constant>
	</constants>
</class>
