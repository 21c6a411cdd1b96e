#include "solid_vertex.glsl"

in vec2 in_uv;
in vec4 in_colour;

out vec2 uv;
out vec4 colour;

void main() {
    uv = in_uv;
    colour = in_colour;
    transform_and_light();
}
