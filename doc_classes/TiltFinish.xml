<?xml version="1.0" encoding="UTF-8" ?>
<class name="TiltFinish" inherits="Resource">
	<brief_description>
		One look for a card, such as foil, gold or burn.
	</brief_description>
	<description>
		Add one to [member TiltCard.finishes] or [member TiltCard2D.finishes]. It covers the whole card, children included. It holds no card's state: each card has its own amount of it, set with [method TiltCard.set_finish_amount].
		The presets are in [code]addons/tiltcard/finishes[/code]. Each uniform of the [member shader] is a property named [code]parameter/&lt;name&gt;[/code].
		[b]Note:[/b] A change to a finish reaches every card that shares it. To change one card, or to keep a change when the addon is updated, use [b]Make Unique[/b] or [method Resource.duplicate] first. Only cards with the same finish resources can be drawn in one draw call.
	</description>
	<methods>
		<method name="get_parameter" qualifiers="const">
			<return type="Variant" />
			<param index="0" name="name" type="StringName" />
			<description>
				Returns the value of the shader's uniform [param name], or its default if none was set. It returns [code]null[/code] if there is no such uniform.
			</description>
		</method>
		<method name="set_parameter">
			<return type="void" />
			<param index="0" name="name" type="StringName" />
			<param index="1" name="value" type="Variant" />
			<description>
				Sets the shader's uniform [param name] to [param value], for every card with this finish. [code]null[/code] restores the default. An unknown name, a wrong type or a number that is not finite is refused with an error.
			</description>
		</method>
		<method name="warm_up" qualifiers="static">
			<return type="void" />
			<param index="0" name="finishes" type="Array" />
			<description>
				Compiles the shaders for the stack [param finishes] in the next frame, so that the first card to show it does not stutter. Call it on a loading screen, once for each stack, with the finishes in the order that the cards will have.
			</description>
		</method>
	</methods>
	<members>
		<member name="animated" type="bool" setter="set_animated" getter="is_animated" default="false">
			If [code]true[/code], the card's clock runs, and a card with any amount of this finish is drawn every frame. A finish whose shader reads the clock does so whatever this says. The clock stops while the card is paused, under reduced motion, and in the editor.
		</member>
		<member name="mask_inverted" type="bool" setter="set_mask_inverted" getter="is_mask_inverted" default="false">
			If [code]true[/code], the finish shows where the mask would hide it.
		</member>
		<member name="mask_mode" type="int" setter="set_mask_mode" getter="get_mask_mode" enum="TiltFinish.MaskMode" default="0">
			What confines the finish to a part of the card. A change compiles a new shader.
		</member>
		<member name="mask_rect" type="Rect2" setter="set_mask_rect" getter="get_mask_rect" default="Rect2(0, 0, 1, 1)">
			The part of the card that shows the finish with [constant MASK_RECTANGLE]. It is in shares of the card's size, not in pixels: [code]Rect2(0, 0, 1, 0.5)[/code] is the top half.
		</member>
		<member name="mask_softness" type="float" setter="set_mask_softness" getter="get_mask_softness" default="0.02">
			The width of the soft edge of [member mask_rect], in card heights, from 0 to 1.
		</member>
		<member name="mask_texture" type="Texture2D" setter="set_mask_texture" getter="get_mask_texture">
			The mask for [constant MASK_TEXTURE], stretched over the card. The finish shows where it is white and opaque. With none, the finish shows everywhere.
		</member>
		<member name="reach" type="float" setter="set_reach" getter="get_reach" default="0.0">
			How far outside the card the finish draws, in card heights, from 0 to 0.5. A glow that goes further is cut off.
		</member>
		<member name="removes_card" type="bool" setter="set_removes_card" getter="is_removes_card" default="false">
			If [code]true[/code], the card is gone at an amount of 1, as with burn and dissolve: it is no longer hovered or clicked, unless the finish is masked. Such a finish is applied after all the others.
			[b]Note:[/b] Amounts start at 1, so a card vanishes as soon as code gives it such a finish. Set the amount to 0 too.
		</member>
		<member name="shader" type="ShaderInclude" setter="set_shader" getter="get_shader">
			A [code].gdshaderinc[/code] file that defines [code]vec4 finish(FinishInput card, sampler2D art)[/code], which returns the pixel's new color with straight alpha. [code]addons/tiltcard/shaders/finish_input.gdshaderinc[/code] lists what it is given. If it is missing or does not compile, an error says so, and cards are drawn without this finish.
		</member>
	</members>
	<constants>
		<constant name="MASK_NONE" value="0" enum="MaskMode">
			The finish covers the whole card.
		</constant>
		<constant name="MASK_TEXTURE" value="1" enum="MaskMode">
			The finish follows [member mask_texture].
		</constant>
		<constant name="MASK_RECTANGLE" value="2" enum="MaskMode">
			The finish is confined to [member mask_rect].
		</constant>
		<constant name="MASK_BRIGHTNESS" value="3" enum="MaskMode">
			The finish shows where the card is bright, after the finishes before it.
		</constant>
	</constants>
</class>
