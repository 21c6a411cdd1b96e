#include "vertex.glsl"

in vec3 in_centre;
in float in_glow;

out vec2 corner;
out float glow;

void main() {
    const float HALO = 0.085, LEAST_PIXELS = 5.0; // radii
    const float REFLECTION_GAIN = 3.0;            // the water mirrors too little of them to be seen
    float radius = max(HALO, LEAST_PIXELS * pixel_angle * distance(eye, in_centre));
    corner = quad_corner();
    glow = in_glow * HALO / radius;
    if (eye.y < 0.0) glow *= REFLECTION_GAIN;
    gl_Position = project(in_centre + radius * (corner.x * view_right + corner.y * view_up));
}
