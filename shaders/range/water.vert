#include "scene.glsl"
#include "vertex.glsl"

uniform sampler2D swell_texture;
uniform sampler2D depth_texture;
uniform float swell_cell; // metres

out vec3 position;

void main() {
    vec2 uv = in_position.xz / POND_SIZE + 0.5;
    float lift = textureLod(swell_texture, uv, 0.0).r * swell_cell;
    position = in_position + UP * lift * ramp(0.05, 0.3, textureLod(depth_texture, uv, 0.0).r);
    place_vertex(position);
}
