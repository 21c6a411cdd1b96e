#include "solid_vertex.glsl"

in vec2 in_uv;
in vec4 in_colour;

uniform float metal;

out vec2 uv;
out vec4 colour;
flat out vec2 finish;

void main() {
    uv = in_uv;
    colour = in_colour;
    finish = vec2(gloss, metal);
    transform_and_light(metal);
}
