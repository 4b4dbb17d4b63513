#include "core/edge_geometry.h"

namespace tiltcard {

EdgeGeometry::EdgeGeometry(const mat3& face, vec3 through) : side(face) {
	// The eye is the one point that is drawn nowhere.
	eye = vec3(-(glm::inverse(glm::dmat3(face[0], face[1], through)) * glm::dvec3(face[2])) - 0.5);
	const vec3 away = glm::abs(eye);
	vec2 beside(away);
	const float furthest = glm::max(away.z, glm::max(away.x, away.y));
	if (away.z < furthest) {
		const int axis = away.x == furthest ? 0 : 1;
		side[2] += eye[axis] > 0 ? face[axis] : vec3(0);
		side[axis] = through;
		beside[axis] = away.z;
	}
	margin = glm::max(beside - 0.5F, 0.0F) / (furthest + 0.5F);
}

} // namespace tiltcard
