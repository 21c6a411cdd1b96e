// With SWELL the mesh is lifted by the waves. Without, it is flat.
#include "vertex.glsl"

in vec3 in_position;

uniform float tap_offset; // about a third of a square, across the texture

out vec3 position;

// Depths, in metres. The mesh keeps still at the shoreline; terrain.frag draws the swash.
const float STILL_DEPTH = 0.02, FULL_DEPTH = 0.2;

void main() {
    position = in_position;
#ifdef SWELL
    // The mean over a square leaves out the waves that are too short for the mesh, and would alias.
    vec2 uv = in_position.xz / POND_SIZE + 0.5, offset = vec2(tap_offset);
    float lift = 0.0;
    for (int i = 0; i < 4; i++) {
        lift += textureLod(swell_texture, uv + offset, 0.0).r / 4.0;
        offset = vec2(-offset.y, offset.x);
    }
    position.y = lift * ramp(STILL_DEPTH, FULL_DEPTH, textureLod(water_depth_texture, uv, 0.0).r);
#endif
    gl_Position = project(position);
}
