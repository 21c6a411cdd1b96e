// The swell lifts the mesh. When there is none, the mesh is a few large triangles.
#include "vertex.glsl"

in vec3 in_position;

uniform float tap_offset; // about a third of a square, across the texture

out vec3 position;

void main() {
    // The mean over a square leaves out the waves that are too short for the mesh, and would alias.
    vec2 offset = vec2(tap_offset * POND_SIZE);
    position = in_position;
    for (int i = 0; i < 4; i++) {
        position.y += water_height(in_position.xz + offset) / 4.0;
        offset = vec2(-offset.y, offset.x);
    }
    // In metres. The mesh keeps still at the shoreline; the terrain draws the swash.
    const float STILL_DEPTH = 0.02, FULL_DEPTH = 0.2;
    position.y *= ramp(STILL_DEPTH, FULL_DEPTH, water_depth(in_position.xz));
    gl_Position = project(position);
}
