<?xml version="1.0" encoding="UTF-8" ?>
<class name="TiltStage" inherits="Control">
	<brief_description>
		Gives the cards under it one camera and one depth order, like a table.
	</brief_description>
	<description>
		Every [TiltCard] and [TiltCard2D] under a stage, however deep in containers, is seen by one camera above the stage's center. The stage can lie tilted, like a table seen from a chair. It needs a size, so make it cover the table.
		Cards are ordered by their height above the table, and then in tree order, so a lifted card passes over the cards of other containers. A card under a node that clips stays clipped, and one under a mask keeps its place in the tree's order. A stage with no size is as large as its viewport.
		[b]Note:[/b] A stage tilts only cards, and draws them over its other children. For a cloth that tilts too, make it the first card, with [member TiltCard.interactive] off. Put what must cover the cards after the stage, not in it.
	</description>
	<methods>
		<method name="local_to_table" qualifiers="const">
			<return type="Vector2" />
			<param index="0" name="point" type="Vector2" />
			<description>
				Returns the point of the flat table that is drawn at [param point]. Both are in the stage's local pixels. Use it to keep a dragged card under the pointer.
			</description>
		</method>
		<method name="table_to_local" qualifiers="const">
			<return type="Vector2" />
			<param index="0" name="point" type="Vector2" />
			<description>
				Returns where [param point], a point of the flat table, is drawn. Both are in the stage's local pixels. It is the inverse of [method local_to_table].
			</description>
		</method>
	</methods>
	<members>
		<member name="camera_distance" type="float" setter="set_camera_distance" getter="get_camera_distance" default="1.5">
			How far the camera is from the table, in stage heights, from 0.05 to 1000. Lower is a stronger perspective. It replaces each card's own [member TiltCard.camera_distance].
		</member>
		<member name="mouse_filter" type="int" setter="set_mouse_filter" getter="get_mouse_filter" overrides="Control" enum="Control.MouseFilter" default="2" />
		<member name="tilt_degrees" type="Vector2" setter="set_tilt_degrees" getter="get_tilt_degrees" default="Vector2(0, 0)">
			How the table lies, in degrees from -80 to 80. Positive x brings the right edge nearer, and positive y the top edge, so a table seen from a chair has a negative y. The cards' nodes stay where they are on the flat table.
		</member>
	</members>
</class>
