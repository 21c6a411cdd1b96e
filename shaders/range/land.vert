#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"

out vec3 position;
out float sunniness;
out float from_water;
out vec4 haze;

void main() {
    position = in_position;
    from_water = in_uv.x;
    sunniness = ground_sunniness(in_normal);
    haze = haze_to(position);
    place_vertex(position);
}
