<?xml version="1.0" encoding="UTF-8" ?>
<class name="TiltCard2D" inherits="Sprite2D">
	<brief_description>
		A sprite that tilts its texture and children as one card, in true perspective.
	</brief_description>
	<description>
		Tilts its [member Sprite2D.texture], its children, or both. Regions, frames, flips and the offset work as in any [Sprite2D]. With no texture, the card is as large as what its children draw.
		Controls and [Area2D]s on it take the pointer where they are drawn. For a card that is laid out and focused as a Control, use [TiltCard].
		@card_description@
	</description>
	<methods>
		@card_methods@
	</methods>
	<members>
		@card_members@
		<member name="focused" type="bool" setter="set_focused" getter="is_focused">
			If [code]true[/code], the card acts as a focused [TiltCard] does: it lifts with its [member motion], and leans with the right stick. A [Node2D] cannot hold the engine's focus, so set this from your own selection code. It does not make [code]ui_accept[/code] emit [signal pressed], and it is not saved in the scene.
		</member>
	</members>
	<signals>
		@card_signals@
	</signals>
	<constants>
		@card_constants@
	</constants>
</class>
