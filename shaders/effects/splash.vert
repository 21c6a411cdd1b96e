// A splash's walls, lips, fingers and jets, and under water its cavity.
#include "vertex.glsl"

in vec3 in_position, in_normal;
in vec2 in_uv;
in float in_whiteness, in_strength;

uniform bool is_sheet;

out vec3 position, surface_normal;
out vec2 uv;
out float whiteness, strength;
flat out float thickness;

void main() {
    position = in_position;
    surface_normal = in_normal;
    uv = in_uv;
    whiteness = in_whiteness;
    strength = in_strength;
    thickness = is_sheet ? 0.0 : 1.0;
    gl_Position = project(position);
}
