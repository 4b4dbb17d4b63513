<?xml version="1.0" encoding="UTF-8" ?>
<class name="TiltMotion" inherits="Resource">
	<brief_description>
		How a card feels: springs, lift, press, sway and lean into a drag.
	</brief_description>
	<description>
		Assign one to [member TiltCard.motion] or [member TiltCard2D.motion]. It holds no card's state, so any number of cards can share one, and a change reaches them all. The presets [code]subtle[/code], [code]snappy[/code], [code]floaty[/code] and [code]heavy[/code] are in [code]addons/tiltcard/motions[/code].
		Motion is only drawn: it never changes a node's transform or its [member TiltCard.tilt_degrees]. It is the same at any frame rate. The editor shows no sway and no lean into a drag.
	</description>
	<methods>
		<method name="get_reduced_motion" qualifiers="static">
			<return type="int" />
			<description>
				Returns the [enum ReducedMotion] mode in force. To learn whether motion is in fact reduced, use [method is_motion_reduced].
			</description>
		</method>
		<method name="is_motion_reduced" qualifiers="static">
			<return type="bool" />
			<description>
				Returns [code]true[/code] if motion is reduced, by the mode or by the system's wish. Use it to calm your own animations too.
			</description>
		</method>
		<method name="level_sensors" qualifiers="static">
			<return type="void" />
			<description>
				Takes the way the device is held now as level, for every card with a [member TiltCard.sensor].
			</description>
		</method>
		<method name="set_reduced_motion" qualifiers="static">
			<return type="void" />
			<param index="0" name="mode" type="int" />
			<description>
				Sets the [enum ReducedMotion] mode for all cards, for example from an options menu. It starts as the project setting [code]tiltcard/accessibility/reduced_motion[/code].
				Under reduced motion, cards do not sway, bounce, lean into drags or take punches. Flips take one frame, animated finishes stand still, and the lean toward the pointer drops to 30%. Clicks, signals and [member TiltCard.tilt_degrees] work as before.
			</description>
		</method>
	</methods>
	<members>
		<member name="bounce" type="float" setter="set_bounce" getter="get_bounce" default="0.3">
			How much the springs overshoot, from 0, which does not, to 0.9, which wobbles for long.
		</member>
		<member name="drag_lean" type="float" setter="set_drag_lean" getter="get_drag_lean" default="14.0">
			How far the leading edge sinks when the card moves at 1000 pixels a second, in degrees from 0 to 40. At higher speeds it grows to at most twice that. A drag, a tween and a parent's movement all count. The scrolling of a [ScrollContainer] and a jump in one frame do not.
		</member>
		<member name="drag_roll" type="float" setter="set_drag_roll" getter="get_drag_roll" default="7.0">
			How far the card rolls into a sideways move of 1000 pixels a second, in degrees from 0 to 40.
		</member>
		<member name="flip_lift" type="float" setter="set_flip_lift" getter="get_flip_lift" default="0.25">
			How high the card rises in the middle of a flip, in card heights, from 0 to 1.
		</member>
		<member name="flip_time" type="float" setter="set_flip_time" getter="get_flip_time" default="0.5">
			How long [method TiltCard.flip] takes, in seconds, from 0 to 60. With 0 it takes one frame.
		</member>
		<member name="hover_lift" type="float" setter="set_hover_lift" getter="get_hover_lift" default="16.0">
			How far a hovered or focused card rises toward the viewer, in pixels, from 0 to 10000. It adds to [member TiltCard.elevation], so with any lift the card is drawn over its neighbors.
		</member>
		<member name="hover_reference_height" type="float" setter="set_hover_reference_height" getter="get_hover_reference_height" default="0.0">
			The card height, in pixels, for which [member hover_lift] is given. Cards of other heights rise in proportion, so all are magnified alike. With 0, every card rises by [member hover_lift] itself.
		</member>
		<member name="hover_scale" type="float" setter="set_hover_scale" getter="get_hover_scale" default="1.04">
			How large a hovered or focused card is drawn, from 0.1 to 10 times its size, on top of what its lift adds. Layout does not change.
		</member>
		<member name="press_dip" type="float" setter="set_press_dip" getter="get_press_dip" default="0.04">
			How much a card shrinks while it is held down, as a share of its size, from 0 to 0.5.
		</member>
		<member name="response_time" type="float" setter="set_response_time" getter="get_response_time" default="0.32">
			The period of the springs, in seconds, from 0.01 to 60: about how long the card takes to reach a new pose. Lower is snappier.
		</member>
		<member name="sway_degrees" type="Vector2" setter="set_sway_degrees" getter="get_sway_degrees" default="Vector2(0, 0)">
			How far an idle card sways on each axis, in degrees from 0 to 90. Cards sway out of step, and hold still while hovered or focused. A swaying card never rests, so it keeps a low-processor application drawing.
		</member>
		<member name="sway_period" type="float" setter="set_sway_period" getter="get_sway_period" default="4.0">
			How long one sway from side to side and back takes, in seconds, from 0.05 to 3600. The other axis is slower, so that the path does not repeat.
		</member>
	</members>
	<constants>
		<constant name="REDUCED_MOTION_SYSTEM" value="0" enum="ReducedMotion">
			Motion is reduced if the system asks for less animation. The system is asked again whenever the window gains focus.
		</constant>
		<constant name="REDUCED_MOTION_OFF" value="1" enum="ReducedMotion">
			Motion is never reduced.
		</constant>
		<constant name="REDUCED_MOTION_ON" value="2" enum="ReducedMotion">
			Motion is always reduced.
		</constant>
	</constants>
</class>
