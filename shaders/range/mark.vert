#include "scene.glsl"
#include "vertex.glsl"

out vec2 uv;
out float darkness;

void main() {
    uv = in_uv;
    darkness = in_colour.a;
    place_vertex(in_position);
}
