// A loose body's shadow: on the land, or if SUBMERGED on the bed.
#include "vertex.glsl"

in vec3 in_centre, in_along, in_across;
in vec2 in_softness;
in float in_roundness, in_darkness;

out vec2 corner;
out float height;
flat out vec2 sharpness; // the reciprocal of the share of each half side over which it fades
flat out float steepness, darkness;

// In metres. It is drawn nearer than it is, so that uneven land does not cut it, but less so than
// the body that stands on it.
const float DEPTH_BIAS = 0.11;

void main() {
    corner = quad_corner();
    sharpness = 1.0 / mix(in_softness, vec2(1.0), in_roundness);
    steepness = 1.0 / (1.0 - in_roundness * (1.0 - in_softness.y));
    darkness = in_darkness;
    vec3 position = in_centre + corner.x * in_along + corner.y * in_across;
    height = position.y;
#if REFRACTED == 0
    position = mix(position, eye, DEPTH_BIAS / (distance(eye, position) + 1.0));
#endif
    gl_Position = project(position);
}
