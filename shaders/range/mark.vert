#include "scene.glsl"
#include "vertex.glsl"

out vec2 uv;
out float darkness;

void main() {
    uv = in_uv;
    darkness = in_colour.a;
    // Drawn a little nearer than it is, so that the land's coarse triangles do not cut it.
    place_vertex(mix(in_position, eye, 0.12 / (distance(eye, in_position) + 0.2)));
}
