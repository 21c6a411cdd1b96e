#include "vertex.glsl"

in vec3 in_position;

uniform sampler2D swell_texture;
uniform sampler2D water_depth_texture;
uniform float swell_scale; // 1, or 0 for the flat mesh

out vec3 position;

// Depths, in metres. The swell dies away in the shallows, so the shoreline stays put.
const float STILL_DEPTH = 0.05, FULL_DEPTH = 0.3;

void main() {
    vec2 uv = in_position.xz / POND_SIZE + 0.5;
    float lift = textureLod(swell_texture, uv, 0.0).r * swell_scale;
    float depth = textureLod(water_depth_texture, uv, 0.0).r;
    position = in_position + UP * lift * ramp(STILL_DEPTH, FULL_DEPTH, depth);
    gl_Position = project(position);
}
