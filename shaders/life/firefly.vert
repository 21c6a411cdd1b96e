#include "vertex.glsl"

in vec3 in_centre;
in float in_glow;

out vec2 corner;
out float glow;

void main() {
    const float HALO = 0.085, LEAST_PIXELS = 5.0; // radii
    float radius = max(HALO, LEAST_PIXELS * pixel_angle * distance(eye, in_centre));
    corner = quad_corner();
    glow = in_glow * HALO / radius;
    gl_Position = project(in_centre + radius * (corner.x * view_right + corner.y * view_up));
}
