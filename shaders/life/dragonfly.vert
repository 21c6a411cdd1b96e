#include "life_vertex.glsl"

in vec3 in_centre, in_forward;
in float in_length, in_seed, in_wingbeat;

out vec3 colour;

void main() {
    const vec3 AZURE = vec3(0.008, 0.2, 0.7), SCARLET = vec3(0.85, 0.05, 0.012);
    float raised = 0.5 + 0.5 * wobble(in_wingbeat);
    mat3 axes = axes_along(in_forward, 0.0);
    position = in_centre + in_length * axes * mix(in_position, in_morph_position, raised);
    surface_normal = axes * mix(in_normal, in_morph_normal, raised);
    uv = in_uv;
    part = int(in_part);
    colour = fract(2.0 * in_seed + 0.1) < 0.6 ? AZURE : SCARLET;
    light_vertex(0.8, 0.6, true);
    gl_Position = project(position);
}
